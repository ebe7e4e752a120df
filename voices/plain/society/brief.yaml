brief_fault_yielded: "{blamed}'s phone to {who}."
brief_fault_yielded.in_hand: "{who} keeps that phone."
brief_virtue_displayed: "Narrate, {who}."
brief_virtue_displayed.in_vain: She directs nobody.
brief_virtue_limited: []
brief_phone_returned: "{owner}'s phone is free."
brief_respite_taken.held: []
brief_respite_taken.unheld: "{who} rests."
brief_ask.gossip: "Gossip for {who}."
brief_gossip_given.spread: It is believed.
brief_gossip_given.spread.to_come: Tell the table.
brief_gossip_given.confide: She believes it.
brief_gossip_given.confide.to_come: "Whisper it to {about}."
brief_plot_point_reached: "{who}'s {number:nth}."
brief_romance_complete: Her last.
