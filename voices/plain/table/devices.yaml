# About microphones and loudspeakers.
muted: The microphone is off.
unmuted: The microphone is on.
device.lost: I have lost the microphone. The game is safe. Please plug it in again.
device.back: The microphone is back.
device.loudspeaker: I have found the loudspeaker.
device.other: That microphone has gone, so I am listening through another.
device.seat_lost: I have lost the microphone of one seat. Please plug it in again.
device.speaker_lost: I have lost the smart speaker, and shall keep trying it. The game is safe.
device.speaker_held: Home Assistant has taken the smart speaker. The game is safe.
device.speaker_back: The smart speaker is back.
voice_missing: I could not fetch that voice, so I shall keep this one.
device.silent: The microphone gives no sound at all. Check its mute switch, and its permission.
device.overrun: I fell behind and missed a few seconds. If a move was made, please repeat it.
device.deaf: My hearing has failed. The game is safe, and you can type.
doctor.models: The models are ready, and I need no network from now on.
doctor.seat: "Seat {number}: please say a sentence as you would in play."
doctor.seat.good: I hear that seat well.
doctor.seat.quiet: That seat is faint. Move the microphone closer to it, or raise the input level.
doctor.seat.loud: That seat distorts. Lower the input level, or move the microphone away.
doctor.seat.noisy: The room is nearly as loud as that seat. Move the microphone closer, or away from the noise.
doctor.seat.crossed: Another microphone hears that seat as well as its own does. Check whose is whose, or move it closer.
doctor.seat.nothing: I heard no speech from that seat. Check that the right microphone is chosen.
doctor.loudspeaker: This is a test of the loudspeaker. If you can hear me, it works.
doctor.loudspeaker.heard: The microphone heard me, so the loudspeaker works.
doctor.loudspeaker.unheard: The microphone did not hear me. If you did not either, raise the volume or choose another output device.
doctor.well: All is in order.
doctor.unwell: Please see to those points, and check again.
