format: 1
id: wyverns
title: Wyverns
intro: >-
  Wyverns, their riders and their templates work in both Castles and Catacombs. When a rule here
  disagrees with either game, this one is right. A "direct hit" always means that the disc you
  flicked touched the target itself, before or after any bounce.
credit: >-
  After the second-edition rulebook of Catacombs: Wyverns of Wylemuir (Elzra), retold in our own
  words. All measurements and card values are our own.
chapters:

  - title: Wyverns and who can ride
    rules:
      - id: W9
        title: What a wyvern is
        icon: mount
        text: >-
          A wyvern is a large disc that belongs to no team. You can push it about, but you cannot
          hurt it, devour it, swap places with it or put any modifier on it. The only magic that
          moves one is Teleport, a Magic Portal, Runic Shift or Move to Rune.
        house: When magic moves a wyvern, whoever is sitting on it goes too.
        see: [C41, C47, C48, C49]
      - id: W10
        title: The Aviary
        icon: egg
        text: >-
          The Aviary is the place beside the mat where spare wyverns are kept. There are three ways
          out of it: being placed at set-up, being hatched, or carrying one of the expansion's
          heroes or Lords. Their cards each name a wyvern, and they begin every game or room on its
          back.
        see: [W23, W37, W42]
      - id: W11
        title: No rider, no turn
        text: Until someone climbs on, a wyvern just lies where it is and takes no turns.
      - id: W12
        title: Who can ride
        icon: mount
        text: >-
          Size decides. Heroes can ride unless they are extra small or extra large. Monsters and
          warriors need to be exactly medium.
        see: [W13]
      - id: W13
        title: Who cannot
        text: >-
          Everything else stays on the ground: Lords and bosses, familiars, Antients, Mounts, and
          any piece that is flat or a cube. Only Grak, Wylissa and Kraesus ride in spite of this.
        see: [W12, K61]

  - title: Getting on and off
    rules:
      - id: W14
        title: Mounting
        icon: mount
        text: >-
          To get on a wyvern, flick your own disc into it, with a rush, a melee or any shot of that
          sort. A missile will not do. If you are able to ride, you are then set on the middle of
          its back.
        house: >-
          You climb on after all the discs have come to rest. Any enemy that you hit during that
          flick is still hurt.
        see: [W12, W15, W17]
      - id: W15
        title: Acting as you mount
        text: >-
          Mount part-way through your sequence and you trade the rest of it for one of the wyvern's
          sequences, which you take straight away.
        house: >-
          If you mounted with your last shot there is nothing to trade, and your turn is over.
          Switch on the option mount_always_acts to get the wyvern's sequence even then.
        see: [W30]
      - id: W16
        title: Hitting two wyverns
        text: When one flick touches two wyverns that lie side by side, you decide which to get on.
        house: >-
          They need not be side by side, and there may be more than two: you choose among all that
          you could mount.
      - id: W17
        title: Taking an occupied wyvern
        icon: unseat
        text: >-
          There is room for one rider. To take the seat from anyone, even a teammate, hit the wyvern
          so hard that its rider comes clean off and ends up flat on the mat.
        see: [W18, W19, W20, W24]
      - id: W18
        title: Left leaning
        text: >-
          Half off is not off. A rider that ends up propped against its wyvern gets its seat back,
          and you stay on foot.
        house: A rider that merely shifted on the wyvern's back is returned to the middle.
        see: [W17]
      - id: W19
        title: Knocked off second-hand
        text: >-
          Unseating takes a direct hit on the wyvern. If the rider fell because you shoved something
          else into it, the rider climbs back on.
      - id: W20
        title: Unseating without mounting
        icon: unseat
        house: >-
          You can knock a rider flat with something that cannot take its place, such as a fireball,
          your own wyvern or a character that does not ride. So long as the hit on the wyvern was
          direct, the rider is left on the ground and the wyvern is there for the taking.
        see: [W17, W33]
      - id: W21
        title: Dismounting
        text: >-
          While you ride, your own sequences, spells and cards are out of reach. To use them, step
          down before you act: put your disc on any clear spot up to 25 mm from the wyvern, then
          take your turn on foot.
        house: The 25 mm is the gap between the edges of the two discs.
        see: [K54]
      - id: W22
        title: Repeating a rider
        icon: repeat
        text: >-
          A repeat shot can make a wyvern and its rider act again, provided that the rider is still
          on afterwards.
        house: >-
          Aim for the wyvern: touching it is as good as touching the teammate on top. A loyal rider
          that you knock flat gets its seat back, but not the extra go.
        see: [K38, K39, C45]

  - title: Loyal and wild
    rules:
      - id: W23
        title: Loyal wyverns
        icon: lock
        text: >-
          If you begin the game on a wyvern, the two of you are a pair for good. It will carry no
          one else, even when you are not on it, and you will never get on a wild one.
        see: [W24, W25]
      - id: W24
        title: A loyal rider cannot be unseated
        text: >-
          However far you are thrown from your loyal wyvern, you go straight back on. The only way
          down is to dismount.
        see: [W21]
      - id: W25
        title: Hurting a loyal rider
        icon: health
        text: Sitting on a loyal wyvern is no protection from damage.
        house: >-
          Treat rider and wyvern as one target. Touch either disc with the flicked piece, or lay a
          template over the wyvern, and the rider is hit once.
        see: [W26, W33]
      - id: W26
        title: Loyal riders and modifiers
        text: >-
          Catacombs shields a loyal rider from every modifier, and from being devoured. Castles
          gives no such shield.
        house: >-
          The shot's ordinary damage still gets through. The extra point for critical does not,
          whether it comes from a flick or a template. A chain shot is still bound by its own limit.
        see: [W25, C50]
      - id: W27
        title: Wild wyverns
        text: >-
          Any wyvern that arrives without a rider is wild, whether it was hatched, came with a room
          or was put out at set-up. It carries whoever can get on, for as long as they can stay on.
        see: [W17, W28]
      - id: W28
        title: Wild riders are safe
        icon: armour
        text: >-
          Nothing harms you on a wild wyvern: no damage, no modifier, no devouring. Your enemies
          have to knock you off first.
        house: The flick that knocks you off cannot hurt you either. The next one can.
        see: [W17]
      - id: W29
        title: When a rider dies
        icon: skull
        house: >-
          The wyvern is left lying where it was. If it was loyal, it still accepts no other rider.

  - title: Wyvern sequences and claws
    rules:
      - id: W30
        title: Three sequences
        icon: claw
        text: >-
          Every wyvern offers a choice of three sequences, priced at no claws, one claw and two
          claws. You pay again each time you use one, and the claws return to the supply.
        see: [W32]
      - id: W31
        title: Flicking a wyvern
        text: >-
          The rider is taken off for the length of the sequence, so you flick the bare wyvern and
          cannot throw yourself. It is seated again at the end.
      - id: W32
        title: Wyvern Strike
        icon: strike
        text: >-
          Strike is how you get claws: land it directly on an enemy's disc and the rider gains one.
        house: >-
          You flick the wyvern itself, and each enemy that it touches takes 1 damage. A Strike pays
          a single claw even if it hits several.
        see: [W33, W34]
      - id: W33
        title: Striking a wyvern
        text: A Strike is wasted on a wyvern, ridden or not. Nobody is hurt and no claw is won.
        house: >-
          It may still throw a wild rider. That pays no claw either, even if your wyvern then slides
          into the fallen disc. With the option strike_hits_loyal_riders, a Strike on an enemy's
          loyal wyvern does hurt the rider and does earn the claw. That departs from the printed
          rule, so it is off unless you choose it. It suits Wyvern War, where every hero begins on a
          wyvern and claws are scarce.
        see: [W20, W39]
      - id: W34
        title: Holding claws
        icon: claw
        text: >-
          Five claws is the most that one rider can carry, and the game has 41 in all. They belong
          to the rider, so falling off loses none.
      - id: W45
        title: The Sylvern's best
        icon: ring
        text: >-
          For two claws the Sylvern gets a critical Ring and two rushes, and may take the three in
          whichever order suits it.
      - id: W47
        title: Our card values
        icon: card
        house: >-
          The printed numbers on the other cards were not available to us, so we made up our own and
          labelled those cards as house cards. If you own the game, you can enter the real ones in a
          card pack. Each of our wyverns plays its own way, but every free sequence offers a choice:
          a Strike, or a shot that can damage a loyal rider. The three sequences are worth about
          one, two and three damage.

  - title: Templates
    rules:
      - id: W1
        title: The four templates
        icon: spread
        text: >-
          A template is an attack on an area: Short, Long, Spread or Ring. It takes up one shot of a
          sequence, but you lay it down and flick nothing. Its damage is 1, and a critical
          template's is 2.
        see: [W6]
      - id: W2
        title: Aiming a template
        icon: short
        text: >-
          Short, Long and Spread reach out from whoever uses them, on foot or riding, in the
          direction you choose. The smallest overlap is a hit, and each enemy you catch gets the
          full damage and the modifier, if there is one.
      - id: W3
        title: Friends and obstacles
        text: A template passes harmlessly over your own team, and straight through obstacles.
      - id: W4
        title: Long has a blind spot
        icon: long
        text: >-
          The near part of Long, up to its dotted arc, does nothing. An enemy is hit only if some of
          its disc lies past the arc.
        see: [W6]
      - id: W5
        title: Ring
        icon: ring
        text: >-
          Ring is not anchored by a starting circle as the others are. Every target under it is hit.
        house: It always lies with its user in the middle, so there is nothing to aim.
      - id: W6
        title: Template sizes
        icon: ruler
        house: >-
          Distances run from the centre of the user. Short reaches 110 mm and is 36° wide. Spread
          reaches 90 mm and is 100° wide. Long bites between 120 and 240 mm and is 16° wide. Ring
          reaches 70 mm all round. Any part of a disc inside that shape is enough.
      - id: W7
        title: Template modifiers
        icon: poison
        text: >-
          Some templates also petrify, stun, corrode or poison. That matters in Catacombs only; in
          Castles they just do their damage.
        see: [K58, C50]
      - id: W8
        title: Template transfers
        icon: void
        text: >-
          A Castles template can offer a second use for the health that it takes, besides power:
          assist, health, void or capture. Printed examples pair health with Short and with Long,
          and void with critical Short and with critical Spread.
        house: You take one transfer or the other, never both.
        see: [K45, K46]

  - title: Wyverns in Castles
    rules:
      - id: W36
        title: New warriors
        text: >-
          The Overseer has two more kinds of warrior to choose from, the Succubus and the Goblin
          Fighter.
        see: [K61]
      - id: W37
        title: Bringing in wild wyverns
        icon: egg
        text: >-
          Before a Team or Boss game, settle on eggs or the middle. With eggs, you agree on a number
          of wyverns for the Aviary, and any hero can hatch one until they run out. With the middle,
          as many as three begin in the centre of the mat, and there is no hatching.
        house: The same kind of wyvern can be in a match twice, as when both teams want it.
        see: [W42, K41, K42]
      - id: W38
        title: Riders in a Team Action
        text: >-
          A rider can be part of a Team Action. What it contributes is one of its wyvern's
          sequences, not its own.
        see: [K54, K55]
      - id: W39
        title: Wyvern War
        icon: swords
        text: >-
          In this form of Team Mode, each hero picks a wyvern and begins on it as its loyal rider.
        see: [W23, W33]

  - title: Wyverns in Catacombs
    rules:
      - id: W35
        title: Claws between rooms
        icon: claw
        text: When a room is over, a hero with several claws hands back all but one.
        see: [C16]
      - id: W40
        title: The Secret Spring
        icon: heal
        text: >-
          In this room every hero is dealt one of four Spring Tokens at random. Drink at once to
          heal the number on it, or save it for the set-up of a later battle and heal half that,
          rounding down. You cannot give it away or go past your starting health.
        house: The four tokens heal 2, 3, 4 and 5.
      - id: W41
        title: The Wyvern Nest
        icon: egg
        text: >-
          Every hero leaves this room with one prize: there are three eggs, and an Item, the Wyvern
          Familiar. A hero who has that Familiar already takes no egg.
        see: [W42, C77]
      - id: W42
        title: Hatching an egg
        icon: hatch
        text: >-
          In any battle after you get an egg, you can give up your action to hatch it into a wild
          wyvern of your choice from the Aviary. The hatching is itself a shot, for 1 damage.
        house: >-
          Put the wyvern down next to your hero and flick it once. It remains wherever it ends up,
          with nobody on it. Eggs in Castles hatch like this too.
        see: [W27, C10, K42]
      - id: W43
        title: A wyvern in the room
        text: Some rooms come with a wild wyvern. It begins in the very middle of the mat.
      - id: W44
        title: Shambling Mounds
        icon: regeneration
        text: >-
          You cannot be rid of a Shambling Mound: kill one and the Overseer sets it down again at
          the back edge of the monsters' zone. Luckily, you need not kill them to clear the room.
        house: Killing one is worth no gold.
        see: [C5, C15]
      - id: W46
        title: What the expansion adds
        icon: card
        text: >-
          Catacombs gains 11 rooms, 12 spells, 5 items and 5 abilities, with something new for the
          Thief, the Skeleton Explorer and the Chicken Champion among them. The double-sided mat can
          be used for either game.
