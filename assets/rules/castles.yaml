format: 1
id: castles
title: Castles
intro: >-
  Catacombs & Castles is a single battle, either between two teams of heroes or between heroes and a
  boss. We did not have its printed manual or cards, so much here is our own ruling.
credit: >-
  Pieced together from Elzra's FAQs and online Catacombs rules, the Wyverns of Wylemuir rulebook,
  the designer's article in Game Trade Magazine, and descriptions by Board Game Quest, Game Bastion,
  He Said She Said Games, Games Night Guru and genzo.ch. The wording is ours.
chapters:

  - title: Teams and heroes
    rules:
      - id: K1
        title: Two factions, two modes
        icon: swords
        text: >-
          Two to eight people split into the Castle side and the Catacomb side. In Team Mode both
          field heroes. In Boss Mode only one does, and the other has a Lord with a band of
          warriors.
        see: [K6, K59]
      - id: K2
        title: The heroes
        icon: person
        text: >-
          The Huntress, the Ranger, the Watch Commander and the Mage Princess fight for the Castle.
          The Assassin, the Marauder, the Vampire Princess and the Queen of Storms fight for the
          Catacomb.
      - id: K3
        title: A hero's card
        icon: card
        text: >-
          Besides its disc and portrait, each hero has a card with its standard sequence: the shots
          that it can always take. The printed cards have an easy face (A) and a harder one (B), and
          the whole table plays with the same face up.
      - id: K4
        title: Abilities
        icon: star
        text: >-
          Each faction has a set of Ability cards to hand out to its heroes. (One description of the
          game gives every hero a Team Action card in their place.)
        see: [K5, K52]
      - id: K5
        title: One Ability each
        house: >-
          A hero gets a single Ability, and no two teammates get the same one. Any hero can lead a
          Team Action as well.
        see: [K53, K55]

  - title: Setting up
    rules:
      - id: K6
        title: Team size and health
        icon: health
        text: >-
          A team is two to four heroes with 12 health tokens between them. Change that number if you
          all want a longer or shorter game.
        see: [K44]
      - id: K7
        title: The home team
        icon: flag
        text: >-
          One face of the mat is Castle ground and the other is Catacomb ground. Whoever's ground
          you play on is at home; the others are the visitors.
        house: >-
          On a mat that belongs to neither, the Castle team visits. In a ready-made position with no
          seats, whoever acts first does.
      - id: K8
        title: Placing obstacles
        text: >-
          Six blocks and cylinders go on the mat, one at a time. The home team places the first, and
          then you take turns.
        see: [K9]
      - id: K9
        title: Where obstacles may go
        icon: ruler
        house: >-
          Three are blocks and three are cylinders, and no shot can shift them. A block measures 60
          by 25 mm and a cylinder is 40 mm across. Keep them out of both start zones, and leave room
          for a large disc to pass between an obstacle and its neighbours or the edge of the mat.
          Each mat has a layout of its own, which Quick match uses, and so does the game when you
          let it arrange the obstacles.
      - id: K10
        title: Starting positions
        text: Each team has a start zone, and sets its heroes down inside it.
        see: [K11]
      - id: K11
        title: The start zones
        house: >-
          Your zone is the last sixth of the mat at your end, across its whole width. Once the
          obstacles are down, the home team places its heroes, and then the visitors do.

  - title: Taking turns
    rules:
      - id: K12
        title: Who goes when
        text: >-
          The visitors start. A turn belongs to one hero, and the turn passes back and forth between
          the teams, round after round.
        see: [K13]
      - id: K13
        title: A round
        icon: acted
        house: >-
          A round ends when all the heroes have had one turn. You decide which of yours goes next
          each time. Every new round starts with the visitors.
      - id: K14
        title: What a turn can be
        house: >-
          Do one thing: take your standard sequence, use your Ability, lead a Team Action, hatch an
          egg, or pass.
        see: [K42, K52, K55]
      - id: K15
        title: Reading a sequence
        text: >-
          Shots joined by "then" (>) are taken from left to right. Shots joined by "and" (~, called
          elastic) are taken in the order you like. When a card has several sequences, commit to one
          before your first shot.
        house: >-
          Our cards also put "or" (/) between single shots: take one of them, and the others are
          gone. To get to a later shot, skip those before it. A sequence in which no shot is
          possible cannot be chosen. At the practice table, starting another action ends the one in
          progress.
      - id: K16
        title: Skipping
        icon: skip
        text: No shot is compulsory. Pass over one and carry on with the next.

  - title: Hits and misses
    rules:
      - id: K17
        title: Direct hits
        icon: melee
        text: >-
          Damage comes from the disc you flicked and from nothing else. If it bounces from one enemy
          to another, both are hurt. If an enemy that you hit slides into a second, the second is
          not.
        see: [K18]
      - id: K18
        title: One hit each
        house: >-
          Touching the same enemy twice in one flick counts once. Nothing is settled until the table
          is still, and then the hits are dealt with in the order they happened.
      - id: K19
        title: No friendly fire
        text: You can bump your own team as hard as you like without hurting it.
      - id: K20
        title: Ranged shots
        icon: missile
        text: >-
          Your hero stays where it is. Put the shot's own disc down no more than 25 mm from the
          hero, and flick that. It comes off the mat again afterwards.
        see: [C10]
      - id: K21
        title: Discs on top of discs
        text: >-
          A disc may not stay lying on another, unless it is riding a wyvern. The player who shot
          slides it off to the nearest clear place.
      - id: K22
        title: Going off the mat
        icon: warning
        text: >-
          A disc that slides off is put back near the place where it went over. That shot is a miss,
          and you get no second try unless the shot comes with one. You do go on with the rest of
          your sequence.
        see: [K23]
      - id: K23
        title: Which hits are lost
        house: >-
          The miss applies only when you flick your own character or wyvern off the mat. Then that
          flick hurts nobody, mounts nothing and unseats no one. A ranged disc may fly off after
          hitting, and you may drive your target off, and in both cases the hit is good. With the
          option rails, discs rebound from the edge and never leave.
        see: [C8]

  - title: Shots
    rules:
      - id: K24
        title: Rush
        icon: rush
        text: A move. You flick your own disc, and whatever it touches is unhurt.
      - id: K25
        title: Melee
        icon: melee
        text: An attack with your own disc. Each enemy that it touches takes 1 damage.
      - id: K26
        title: Missile and fireball
        icon: fireball
        text: Two ranged shots that differ in the disc you flick. Either does 1 damage.
        see: [K20]
      - id: K27
        title: Critical
        icon: critical
        text: >-
          A critical flick does 1 more damage to one enemy. If you hit several, you say which. A
          critical template does the extra to all of them.
        see: [W1]
      - id: K28
        title: Target
        icon: target
        text: >-
          Call your victim, then take a ranged shot that can hurt only that enemy, for 1 damage. If
          you miss, you have a second flick from wherever the disc came to rest.
      - id: K29
        title: Shield
        icon: shield
        text: >-
          Flick your shield disc, starting next to you or from the place where it already is. It
          does no damage. After your last shot, stand it up to 25 mm from you and leave it there as
          cover.
        see: [K30]
      - id: K30
        title: Hitting a shield
        house: A shield slides like any other disc when it is struck, and its owner feels nothing.
      - id: K31
        title: Thin discs
        text: The longbow and the shuriken have discs of their own, as thin as coins.
        see: [K32]
      - id: K32
        title: Longbow and shuriken
        icon: shuriken
        house: >-
          A longbow shot is played as a target shot. A shuriken is a missile with two flicks, the
          second taken from where the first ended; an enemy that both flicks touch is hurt only
          once. One choice of transfer holds for both flicks.
        see: [K28]
      - id: K33
        title: Grapple
        icon: grapple
        text: >-
          A grapple drags someone over to you. It can be used on either team, and being safe from
          damage is no defence against it.
        see: [K34]
      - id: K34
        title: Playing a grapple
        house: >-
          It is a harmless ranged shot. Take the first character that it touches and put it down
          within 25 mm of yourself. It cannot pull a wyvern, or anyone riding one. If a rider was
          hit first, it pulls nobody.
      - id: K35
        title: Net
        icon: net
        text: A net makes a captive of its victim. Being safe from damage is no defence against it.
        see: [K36]
      - id: K36
        title: Playing a net
        house: >-
          It is a harmless ranged shot that catches the first enemy it touches. It cannot hold a
          Lord, a wyvern, or anyone riding a wild wyvern. If one of those enemies was hit first, it
          catches nobody.
        see: [K37]
      - id: K37
        title: Being captured
        icon: captured
        house: >-
          A captive does nothing, though it can still be shoved and hurt. It gets loose by spending
          its next turn on that, or sooner if a teammate lands a direct hit on it. When only
          captives are left to move, the game spends the turn for them.
      - id: K38
        title: Repeat
        icon: repeat
        text: >-
          A repeat gives someone an extra go. That can be a wyvern's rider, if your shot leaves it
          in the saddle.
        see: [K39, W22]
      - id: K39
        title: Playing a repeat
        house: >-
          Flick your own disc, harmlessly, at a teammate. The first one you touch takes its standard
          sequence (or its wyvern's) there and then, and this does not use up its own turn. A second
          repeat in the same turn gives nothing.
      - id: K40
        title: Summon
        icon: summon
        text: >-
          Bring in the character that the shot names, if it has a spare disc, up to 25 mm from you.
          The newcomer gets a melee shot and then everything on its own card. After that you finish
          your sequence.
        house: Setting the newcomer down and flicking its melee are a single move.
        see: [K62, K63]
      - id: K41
        title: Eggs
        icon: egg
        text: >-
          Only a hero can hatch a wyvern, and only while the Aviary still has one; none is reserved
          for either team. A game that begins with wyverns in the middle (three at most) has no
          eggs.
        see: [W37, K42]
      - id: K42
        title: Who may hatch
        icon: hatch
        house: >-
          Any hero on foot may hatch a wyvern, as often as the Aviary has one left. A hero with a
          loyal wyvern may too, though it cannot ride what it hatches.
        see: [W42]

  - title: Health and charge
    rules:
      - id: K43
        title: Where health goes
        icon: health
        text: >-
          Whichever hero is hit, the whole team pays from its pool. The tokens cross the table and
          charge up the attacker's cards.
        see: [K47]
      - id: K44
        title: Heroes never fall
        house: >-
          The pool loses a token for every point of damage. Since a hero has no health apart from
          the pool, it stays in the fight to the end.
      - id: K45
        title: Transfers
        icon: power
        text: >-
          A transfer says what becomes of the tokens you take. There are five: power, health, void,
          assist and capture. A shot with no icon uses power. A template with an icon gives you the
          option of that transfer too.
        see: [K46]
      - id: K46
        title: Choosing a transfer
        house: >-
          When a shot with a transfer icon does damage, you decide between power and the transfer
          shown. Your answer covers all the tokens from that shot, and the damage is the same either
          way.
      - id: K47
        title: Power
        icon: power
        house: >-
          Each token becomes one charge for the attacker. Any that do not fit are lost. So is all
          the charge that an Ability or a Team Action would earn, which therefore never pays for
          itself.
        see: [K53]
      - id: K48
        title: Health
        icon: heal
        house: >-
          The tokens refill your own team's pool, up to the number that it began with. The rest are
          lost.
      - id: K49
        title: Void
        icon: void
        house: >-
          Nobody gets the tokens, and every enemy that you hurt also loses one charge if it had
          some.
      - id: K50
        title: Assist
        icon: assist
        house: >-
          Pick a teammate, and the tokens charge that hero in your place. Any that do not fit are
          lost.
      - id: K51
        title: Capture
        icon: capture
        house: Nobody gets the tokens, but one enemy that you hit is captured as if by a net.
        see: [K36, K37]
      - id: K52
        title: Using an Ability
        icon: star
        text: >-
          Once your Ability is charged, you can play it on a later turn and leave your standard
          sequence aside. That spends the tokens; charge it again and you can play it again.
        see: [K53]
      - id: K53
        title: Charge
        icon: charge
        house: >-
          You begin with none and can store 3. Your Ability takes 2. A token that has been spent or
          lost is out of the game.
      - id: K54
        title: Riders and cards
        text: >-
          In a Team Action a rider uses a sequence of its wyvern's. For anything on its own cards,
          it has to get down first.
        see: [W21, W38]
      - id: K55
        title: Team Action
        icon: swords
        house: >-
          Spend the charge, on foot or riding, and name one or two teammates who are not captured.
          Each of you takes a standard or wyvern sequence, in the order you choose. Only the
          leader's turn is used up. In a match between two teams it is the way back for the side
          that is losing: it costs 2, and your team must have lost at least 2 more health than the
          other (the option team_action_deficit). Elsewhere it costs 3.
      - id: K56
        title: Armour
        icon: armour
        text: You can agree to play with armour tokens, which absorb damage.
        see: [K57]
      - id: K57
        title: Playing with armour
        house: >-
          With this option on, every hero has one token. The first point of damage to that hero
          destroys the token and does nothing else, so the attacker gains nothing from it.
      - id: K58
        title: Modifiers that do nothing here
        text: >-
          Castles has no poison, corrosion, stun or petrifying. A template that shows one is used as
          if it did not.
        see: [W7]

  - title: Boss Mode
    rules:
      - id: K59
        title: The Overseer
        icon: crown
        text: >-
          One player, called the Overseer, takes on all the heroes with a Lord and its warriors, and
          has the first turn. The Lord outfights any one hero and can summon help, but its pool is
          the smaller. For the heroes, little changes from Team Mode.
        see: [K62, K63]
      - id: K60
        title: Warriors do not charge
        text: >-
          A warrior has no Ability to pay for, so the tokens that it knocks out of the heroes' pool
          are simply lost.
      - id: K61
        title: The expansion's forces
        text: >-
          The Overseer can field up to four Succubi (medium) and two Goblin Fighters (extra small)
          alongside the usual warriors. No boss can ride but Wylissa and Kraesus.
        see: [W13, W36]
      - id: K62
        title: Setting up Boss Mode
        house: >-
          The heroes, two to four of them, have a pool of 12 and count as the home team. The Lord's
          pool is 8. The Overseer begins with as many warriors as there are heroes, and can never
          have more on the mat. Obstacles and start zones are as in Team Mode.
        see: [K8, K11]
      - id: K63
        title: A Boss Mode round
        house: >-
          First the Overseer takes a turn with the Lord and with each warrior, in any order. Then
          all the heroes take theirs. A warrior that has just been summoned waits for the next
          round.
      - id: K64
        title: Killing a warrior
        icon: skull
        house: >-
          One damage kills a warrior, if its card does not say that it is tougher. The killer gains
          1 charge, but not out of the Lord's pool, and the disc is free to be summoned back.
      - id: K65
        title: The Lord's Ability
        house: >-
          A Lord gathers charge and spends it on its Ability just like a hero. It cannot lead a Team
          Action.

  - title: Winning
    rules:
      - id: K66
        title: An empty pool
        icon: trophy
        text: Take the other side's last health token and you have won.
      - id: K67
        title: The game ends at once
        house: >-
          The win comes with the shot that empties the pool, even in the middle of a sequence. You
          need not finish off a beaten Lord's warriors.

  - title: Our stand-in cards
    intro: >-
      The real cards' sequences are unknown to us. These are the patterns that ours start from; the
      card shown in the game is the one that counts.
    rules:
      - id: K68
        title: Twelve heroes
        icon: missile
        house: >-
          No two heroes play alike. Each is good for about one damage a turn, and they differ in how
          they come by it and in what else it brings. Some shoot and then move, so they can take a
          wyvern in the same turn. To mount and attack with it at once (W15), a hero mostly needs an
          Ability that opens with a move.
      - id: K69
        title: Helpers
        icon: shield
        house: >-
          The Watch Commander fights behind a shield or spurs a teammate on, and the Mage Princess
          can pass the charge that she wins to a teammate.
      - id: K70
        title: Trappers
        icon: grapple
        house: >-
          The Ranger's net costs a foe its turn, and the Marauder's hook drags one out of cover. The
          Vampire Princess drinks the health of those who stop near her.
      - id: K71
        title: Shooters
        icon: fireball
        house: >-
          The Huntress gets a second flick with her longbow, and the Assassin's blade drains charge.
          The Queen of Storms strikes over obstacles from afar.
      - id: K72
        title: The Abilities
        icon: star
        house: >-
          Each faction has four, and no two are alike. An Ability is worth about two damage, or one
          damage and something more.
      - id: K73
        title: The Lord
        icon: crown
        house: >-
          A large disc that either attacks or summons. Its Ability does both.
      - id: K74
        title: The warrior
        house: >-
          Most are medium discs, the size of a hero, with one shot that hurts. The card gives their
          health.
