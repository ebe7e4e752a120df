game: conscience
characters:
  - name: Ada Boone
    noble_aspiration: [trial]
    dark_desire: [fastest]
  - name: Silas Crow
    noble_aspiration: [church]
    dark_desire: [silver]
  - name: Juniper Reyes
    noble_aspiration: [land]
    dark_desire: [beg]
lines:
  - "Chuy: Last table's gone, door's locked, I'm not looking at another plate. Narrator, Conscience Bag."
  - "Marisol: Did we do tips?"
  - "Chuy: After. If we do them now everyone leaves."
  - "Trent: You said cowboys. I was promised cowboys during the rush and it's all that kept me going."
  - "Chuy: It's cowboys. Mining town, railroad's coming, there's a guy in the jail and a crowd outside."
  - "Bex: I'm the law. Marshal Ada Boone."
  - "Trent: I was gonna be the law."
  - "Bex: Should've said it with your mouth."
  - "Trent: Fine, I'm a gambler. Lucky Pete."
  - "Marisol: My feet are so dead. Is it gross if I take my shoes off?"
  - "Chuy: Not on the prep side."
  - "Bex: Her noble thing is the guy in the jail gets a fair trial. She doesn't even like him."
  - "Chuy: And under that?"
  - "Bex: Don't know yet. Do Marisol."
  - "Marisol: Rancher. Juniper Reyes. The railroad took the land off twelve families and she wants to get it back for them."
  - "Trent: You know what, I'm not feeling the gambler. Eighty-six Lucky Pete. I'm a fake preacher. Silas Crow."
  - "Chuy: Heard. How fake?"
  - "Trent: Found the outfit on a dead guy. But people keep being so nice to him that now he really wants to build them a church."
  - "Bex: Aw, buddy."
  - "Marisol: Who's eating the mistake steak?"
  - "Chuy: Cut it in four. Table nine said it was too steaky."
  - "Marisol: Table nine is my dark desire."
  - "Chuy: In the game."
  - "Marisol: Same energy, though. She wants to make the railroad boss beg. On his knees in the street. If he offered her a fair deal tomorrow she'd turn it down."
  - "Trent: And screw the twelve families."
  - "Marisol: That's what the bag's for."
  - "Chuy: Preacher, what's your sin?"
  - "Bex: Steals from the collection."
  - "Trent: It's like four cents. No, there's silver under the graveyard and only he knows. He wants that silver, and he'll dig through anybody's grandma."
  - "Chuy: Is the walk-in shut? I hear it humming."
  - "Bex: I shut it. Okay, I've got mine. She wants to prove she's the fastest gun alive. So part of her's hoping that crowd tries something."
  - "Chuy: Oh, that's good. That's a problem right away."
  - "Trent: Who's the guy in the jail?"
  - "Chuy: Name's Dutch. He's mine, don't worry about him."
  - "Marisol: Did he do it?"
  - "Chuy: Great question."
  - "Trent: Are these the tokens? These are beans."
  - "Chuy: Black beans, navy beans, six each. Put them in a to-go bag."
  - "Bex: Am I opening tomorrow?"
  - "Marisol: You and me. Brunch."
  - "Bex: Then I hope I get shot."
  - "Trent: Do I need an accent?"
  - "Marisol: Please don't."
  - "Trent: Well, I reckon I will."
  - "Chuy: All right, Narrator, order in. Start us up at sundown."
