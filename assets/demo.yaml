# The scene that `narrator demo` plays, at the table in tables/society.yaml.
- {voice: en_US-kristin-medium, says: "I set the scene at the assembly rooms, with Miss Ashworth and Miss Thornton."}
- {voice: en_US-ljspeech-medium, says: "It is not my fault that you cannot dance, sir."}
- {voice: en_US-kristin-medium, says: "Miss Ashworth gives in to her Fault and blames Miss Thornton."}
- {voice: en_US-ljspeech-medium, says: "Narrator, who has Miss Thornton's phone?"}
- {voice: en_US-ljspeech-medium, says: "Miss Thornton takes a respite for her health."}
- {voice: en_US-kristin-medium, says: "I spread a rumour that she is engaged to a dancing master."}
- {voice: en_US-ljspeech-medium, says: "And that is the end of the scene."}
