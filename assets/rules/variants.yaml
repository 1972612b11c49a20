format: 1
id: variants
title: Variants
intro: >-
  These borrow ideas from card and board games, and settle their fights with flicks. For anything
  that a variant does not mention, use the Castles and wyvern rules.
published_label: From the source game
credit: >-
  Ambush draws on Wyvern: Phoenix (U.S. Games Systems). Siege, Raid and the shard duel draw on the
  Volfyirion's Threat rules for Mysthea: The Fall, Mysthea and the Volfyirion card game (Tabula
  Games). Battlesites draws on a fan-made trading card game by Chazz. The wording and the
  adaptations are ours.
chapters:

  - title: Ambush
    intro: >-
      Team Mode with bluffing: hidden guards, traps laid under them, and cards that cut in on an
      attack.
    rules:
      - id: V1
        title: Guards
        icon: eye
        house: >-
          Besides its heroes, each side has three different medium warriors as guards, with 3 health
          each. They start face down, and only you know which of yours is which. One is turned up
          for good when it acts, takes a direct hit or falls under an enemy template. After your
          heroes have gone, one of your guards can act each round. You also get a hand of five
          cards, from a deck with six or more each of hidden actions and intercepts.
      - id: V2
        title: Laying a hidden action
        icon: card
        text: >-
          During your turn you can slip a hidden action beneath a guard that is still face down. The
          card tells you whether it goes under one of yours or one of theirs. Your opponent sees
          that you did it, but not what it is.
      - id: V3
        title: Springing it
        text: >-
          Turning the guard up reveals the card. If the guard is not the sort that the card asks
          for, the card is thrown away. If it is, the card works, and keeps working until the guard
          is gone or something takes the card off.
        house: The card is revealed before any damage is dealt.
      - id: V4
        title: Declaring an attack
        icon: target
        text: >-
          Say whom you are attacking. Your opponent can answer with one intercept, and does so while
          a face-down target is still hidden.
        house: >-
          Only the enemy that you named can be hurt by that action. A defender with any cards at all
          is asked, so the question betrays nothing about their hand, and can discard the hand to be
          asked no more. When two people share the screen, the attacker aims at once, and the
          defender presses Play a card before the shot to intercept. You may also name nobody, to move or mount in peace.
      - id: V5
        title: Interceptors
        icon: shield
        text: >-
          An intercept with a strength is a fighter that you must get past. Destroy it and you carry
          on to your target. If it is still there, or is rescued, or the fight is called off, your
          action is over.
        house: >-
          The defender puts a medium disc on a marked spot between you and the target.
          Its health is its strength,
          which is 1 for most. You get one sequence to kill it, and then a new one for the target.
      - id: V6
        title: Losing to an interceptor
        icon: skull
        text: An attacker who is beaten by the interceptor is killed.
        house: >-
          You are beaten if you fail to damage it at all. Heroes cannot be killed, so their team
          pays 2 health.
      - id: V7
        title: Other intercepts
        text: >-
          If an intercept has no strength, just follow its text. Either kind is played once and then
          discarded.

  - title: Siege
    intro: >-
      One to four heroes together defend a City and outwit the dragon in it. The table plays the
      enemy.
    rules:
      - id: V8
        title: The dragon and the City
        icon: shard
        text: >-
          Volfyirion the dragon sits in the City with five face-down shards, looking towards a
          random one of the five regions.
        house: >-
          The City is the circle at the centre of the mat, and starts with 30 defence. The regions
          fan out from it like slices of a pie, each with an inner band, an outer band and a crystal
          colour. The dragon is an extra large disc that nothing can move. Its shards are a 1, two
          2s and two 3s.
      - id: V9
        title: The besiegers
        icon: crystal
        text: >-
          At the start, every region has one troop in its outer band, a parasite on its outer node,
          and a reserve of three troops off the mat.
        house: >-
          Two outer bands, picked at random, also get a golem. It takes 1 damage to kill a troop and
          2 for a golem. A monster's card gives its health and its strength. A kill gives you a
          crystal of the region that the enemy was in, and a dead troop joins the reserve there.
      - id: V10
        title: Parasites
        text: >-
          Move over a parasite, or stop on it, to pick it up; you can carry as many as you like.
          They just lie there: they are not enemies, you cannot attack them, and they are no
          substitute for crystals. When a turn begins with none on the table, you can choose to put
          one back on all the nodes.
      - id: V11
        title: Day
        icon: swords
        text: >-
          The heroes act by day. From next to the City, a hero can try for a shard. Draw one and add
          1 to its value if the dragon is looking your way. For each point you owe one parasite and
          one crystal from a region in reach. Pay it all and the shard is yours; otherwise return it
          and pay nothing.
        house: >-
          The party has three actions a day, however many heroes there are, and the heroes take them
          in turn. To try for a shard, flick your own disc into the dragon. The region that you stop
          in is in reach, and so are its two neighbours. You choose which of those crystals to pay.
      - id: V12
        title: Night
        icon: card
        text: >-
          Each night turns up one event. The deck has two cards for each region, three dragon cards
          and a storm, and is shuffled together again after the card that completes the set of five
          regions. The first time a region comes up, the dragon turns towards it, and its inner band
          is entered by one enemy from each neighbouring outer band. Both times it comes up, its
          reserve sends one troop to each of those outer bands, and the City loses 5 defence if the
          reserve has fewer than two. The storm draws a monster from their deck, which stays at the
          edge of its own region, and moves one enemy from every inner band into the City. A dragon card costs
          the City its value for each parasite on the table, plus the strength of every monster, and
          then empty nodes get new parasites. Golems always move ahead of troops.
        house: >-
          The deck of monsters has one for each region, and each comes once.
          The three dragon cards are worth 1, 2 and 3. Every night also costs the City 2 defence
          through hunger, so that a party which clears the table still has a clock to beat.
      - id: V13
        title: Enemies are flicked too
        icon: rush
        house: >-
          An advancing enemy really slides across the mat, so you can stand in its way, or knock it
          back later. It is in whichever area its centre ends up in.
      - id: V14
        title: Winning the Siege
        icon: trophy
        text: >-
          You win by taking all five shards, with every hero holding one or more. If they have been
          shared so that this cannot happen, they all go back to the dragon. You lose if the City's
          defence runs out or five enemies are inside it.

  - title: Raid
    intro: >-
      Two to four rivals, each with a hero and two warriors, fight over islands and over the
      dragon's shards.
    rules:
      - id: V15
        title: Islands and glory
        icon: glory
        house: >-
          The dragon's place is ringed by five round islands. You play three eras, each three rounds
          long. When an era ends, every island gives 2 glory to whoever has the most pieces there,
          and the player with the most glory after the last wins. Heroes have 3 health of their own
          in place of a pool. A piece that is defeated comes back at your edge of the mat in the
          next round. An island that is tied pays nobody. Equal glory goes to the player with more
          pieces on islands, and then to chance. The first turn passes on each round. Of two rivals,
          the one who goes second starts with 2 glory.
      - id: V16
        title: The dragon arrives
        text: >-
          As the second and third eras open, the dragon lands in the middle and looks at the most
          crowded island, with chance settling a tie. Every event turns it to the next island
          clockwise.
        house: >-
          There is an event at the end of every round. Nobody can get on a wyvern while the dragon
          is in the middle; this stands in for the source game's ban on island actions.
      - id: V17
        title: The dragon attacks
        icon: swords
        text: >-
          Once in the era, the dragon falls on the island that it is looking at. Pieces on that
          island and on the one to either side all fight back, and need a strength of 30 between
          them.
        house: >-
          The attack follows the era's second round. Each of those pieces gets one sequence. A point
          of damage to the dragon counts as 30 strength, divided by how many are playing.
      - id: V18
        title: Beating the dragon
        icon: shard
        text: >-
          The dragon is gone for good, and its shards are shared out. Whoever fought hardest looks
          at three and keeps the best. The next two players each get one at random. A shard's value
          is multiplied by the reward for your place.
        house: The rewards are 5 for first place, 3 for second and 2 for third.
      - id: V19
        title: Losing to the dragon
        icon: skull
        text: >-
          On the island that it attacked, warriors are destroyed and heroes are wounded. The dragon
          settles there for the rest of the era, and nobody but heroes can remain with it.
        house: A wounded hero loses a turn. The island gives no glory while the dragon is on it.

  - title: Battlesites
    intro: Two players buy their forces from a hand of cards and contest a growing row of sites.
    rules:
      - id: V20
        title: Starting, and a turn
        icon: card
        text: >-
          Shuffle your deck, take eight cards, and toss for who goes first. Every turn runs through
          the same stages: begin, play, attack, travel, draw and end.
      - id: V21
        title: Begin
        icon: gold
        text: >-
          Collect 2 coins, or 6 if this is your first turn. Then choose a battlesite from your own deck
          of them, and add it to the row.
        house: >-
          Your deck has four sites, and the row stops growing at five.
          Each site is a band across the mat with a value of 1, 2 or
          3. Now score a point for every site where you have characters and your opponent has none.
      - id: V22
        title: Play
        icon: card
        text: >-
          Characters and items cost coins, and techniques cost nothing. An event can be played even
          during your opponent's turn.
        house: A new character is set down at your own end of a site.
      - id: V23
        title: Attack
        icon: swords
        text: >-
          At each site you can start one duel, between a character of yours and one of theirs. The
          higher score wins: might, plus modifiers. A character with an item also adds the battle
          number on the top card of its owner's deck, which then goes to the bottom.
        house: >-
          Each duellist gets one flick at the other, the attacker first, and adds 3 for a direct
          hit. These flicks do no damage, and the discs are put back afterwards. Equal scores have
          no result. Nobody attacks in the first round.
      - id: V24
        title: After a duel
        text: >-
          The winner's player scores the value of the site. The loser takes 1 damage, and its player
          loses the top card of their deck. If that was the loser's last health it is discarded, for
          one more point.
      - id: V25
        title: Travel and draw
        icon: rush
        text: >-
          Your characters can each go left or right along the row, by as many sites as their speed,
          which for most is 1. Then you draw a card.
        house: >-
          Travelling is a rush. Go too far and you are pulled back to the last site that you were
          allowed to reach. Anyone whom you shove out of a site is put back in it.
      - id: V26
        title: Winning Battlesites
        icon: trophy
        house: >-
          Reach 15 points to win. You lose if you have to draw from an empty deck. The game comes
          with two decks of 30 cards, made up of Wylemuir's characters.

  - title: Shard duel
    intro: An option for Battlesites.
    rules:
      - id: V27
        title: Buying shards
        icon: shard
        text: >-
          There is a shuffled pile of five shards. During your play stage you can buy the top one
          for 10, paid in two resources in any proportion. Only you see what it is worth.
        house: >-
          You pay with coins, and with the might of characters who then cannot attack this turn. The
          shards run from 3 to 7.
      - id: V28
        title: Spending a shard
        text: >-
          Give up a shard of your choice to banish a card from your opponent's discard pile for the rest of the
          game. The shard's value plus the card's cost must come to at least 8.
        house: >-
          Doing so scores 2 points. In a shard duel, running out of cards does not lose the game:
          your discards become your new deck. Instead, round 20 is the last: the higher score wins,
          and a tie goes to the player who went second.
