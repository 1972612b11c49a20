format: 1
id: catacombs
title: Catacombs
intro: >-
  Catacombs is the campaign: four heroes fight through a row of rooms to reach a Lord, and one
  player runs everything that is trying to stop them. Each character has health of its own. A card
  or a wyvern rule overrides anything here. Allies, Mounts, the Tavern and the Inn are not part of
  this simulator. Values called reported come from one fan's notes, and were not checked against
  printed cards.
credit: >-
  After Elzra's online rules and FAQs for the third edition of Catacombs, with gaps filled from its
  second edition and from players' summaries, such as the Esoteric Order of Gamers'. The reported
  values are from Junni01's Catacomb-Keeper. The wording is ours.
chapters:

  - title: The table
    rules:
      - id: C1
        title: Heroes and Overseer
        icon: swords
        text: >-
          On one side are four heroes and their companions. On the other is the Overseer, who plays
          every monster and the Catacomb Lord. The word "character" covers any of them, and Antients
          too.
      - id: C2
        title: Limited supplies
        text: >-
          Monsters come out of the Monster Pool and gold out of the Treasury. When the discs or
          coins that you need are gone, you go without.
        house: There are 150 gold in all. How many discs there are of a base monster is our estimate.
      - id: C3
        title: What heroes start with
        icon: gold
        text: >-
          A hero sets out with its own Abilities and 5 gold. If you wish, it also takes the Items on
          its card.
      - id: C4
        title: Mats and obstacles
        icon: map
        text: >-
          There are six mat faces, and each shows where its obstacles stand, six at most. Hide
          behind them or bounce shots off them. The walls stand back from the mat, so a disc can
          slide over the edge.
      - id: C5
        title: Measurements
        icon: ruler
        house: >-
          We use a mat 700 mm long and 450 mm wide. The heroes start in the first 100 mm of its
          length and the monsters in the last 250 mm. An obstacle is 40 mm across and never moves.
      - id: C6
        title: Disc sizes
        icon: ruler
        house: >-
          From extra small to extra large, discs are 14, 19, 25, 35 and 44 mm across. They are 10 mm
          thick (flat ones 4 mm) and weigh what wood of 0.65 g/cm³ would. These are estimates, and
          you can replace them with your own.
      - id: C7
        title: Going off the mat
        icon: warning
        text: >-
          Put the disc back at the place where it crossed the edge, and play on with your next shot.
        see: [C8, K22]
      - id: C8
        title: Coming back on
        house: >-
          A disc is off when no part of it is over the mat. It goes no further and nothing can run
          into it, but whatever it hit on the way still counts. When the table is still, every disc
          that is off or hanging over the edge is moved the shortest way to a clear spot wholly on
          the mat.
      - id: C9
        title: Lying flat
        text: >-
          Every disc must end up flat on the mat with nothing under it. If one does not, the player
          who shot shifts it as little as will put that right.
        house: >-
          If the mat is so crowded that a disc has no free spot, the other discs are moved up
          towards the corners to make one.
      - id: C10
        title: Beside a character
        icon: ruler
        text: >-
          Missiles, shields, familiars and summoned characters all start "beside" someone. That
          means that the new disc's near edge is no more than 25 mm from the middle of that
          character.

  - title: Playing a room
    rules:
      - id: C11
        title: Setup Phase
        icon: map
        text: >-
          Turn up the next room. The Overseer chooses a mat, which must differ from the last one
          unless this is the Lair, and puts out the obstacles and the monsters. The heroes take
          their places last. Cards that work once per room are ready again.
        house: Each room suggests a mat, and gets it unless the Overseer picks another.
        see: [C5]
      - id: C12
        title: Battle Phase
        icon: swords
        text: >-
          A round has two halves. First every hero takes an action, in whatever order the players
          agree, and then every monster does.
      - id: C13
        title: The monsters' half
        text: >-
          The monsters go in the order that the Overseer likes, each finishing before the next
          starts. Any character, on either side, can pass.
      - id: C14
        title: An action
        text: >-
          A hero either takes the shots on its own card or plays one card: a Spell, an Ability or an
          Item. A monster just takes the shots on its card.
        see: [C73, C75]
      - id: C15
        title: Clearing the room
        icon: check
        text: >-
          The fight is over once no monster is left but frozen ones. A monster that has teleported
          away still counts as left. Heroes who were swallowed or teleported then return, stuns wear
          off, and shields and fire walls are cleared away.
        see: [C37, C41, W44]
      - id: C16
        title: Resolution Phase
        icon: gold
        text: >-
          Heroes who lived through the room are paid for the monsters that they killed themselves.
          Those discs then go back to the Pool.
        see: [C72, W35]
      - id: C17
        title: Winning
        icon: trophy
        text: >-
          Kill the Lord while a hero still lives and the heroes have won, whatever else is on the
          mat. If there is ever a moment when no hero is alive and able to act, the Overseer has
          won.
        see: [C18]
      - id: C18
        title: Unable to act
        house: >-
          That means stunned, frozen or swallowed. A hero who has teleported is still in the fight.
          We look after every shot, and if both sides would win, the Overseer does.

  - title: Sequences and hits
    rules:
      - id: C19
        title: Reading a sequence
        icon: skip
        text: >-
          Each shot is one flick, which you are free to pass up. "Then" (>) means in this order, and
          "and" (~, called elastic) means in any order. If the card has several sequences, you
          commit to one before you start.
      - id: C20
        title: Direct hits
        icon: melee
        text: >-
          An enemy is hurt only when the disc that you flicked touches it. Bounces count, so one
          flick can hurt several. Knocking one disc into another does no harm to the second.
        see: [C23]
      - id: C21
        title: No friendly fire
        text: Your shots can push your own side around, but never hurt it.
      - id: C22
        title: Hitting again
        text: >-
          Each shot of a sequence is a fresh chance to hurt the same enemy. Chain shots are the
          exception.
        see: [C53]
      - id: C23
        title: One hit per flick
        house: >-
          It makes no difference how many times your disc touches an enemy during a flick: that is
          one hit. If the two were in contact to begin with, you have to move the enemy for it to
          count.
      - id: C24
        title: Settling a shot
        house: >-
          Wait until nothing is moving. Then apply defences, deal damage, apply the modifier, remove
          the dead, bring back discs that left the mat, and see whether anyone has won. If the
          shooter is no longer in play, its sequence ends there.

  - title: Shots
    intro: >-
      In a character shot you flick the character itself. In a ranged shot it stays still, and you
      flick another disc.
    rules:
      - id: C25
        title: Rush
        icon: rush
        text: A character shot that only moves you. It does no damage.
      - id: C26
        title: Melee
        icon: melee
        text: A character shot for 1 damage.
      - id: C27
        title: Bite
        icon: bite
        text: A character shot for 2 damage.
      - id: C28
        title: Roll
        icon: roll
        text: >-
          Send your disc along on its edge, like a wheel, and lay it down where it stops. Choose one
          of the enemies that it touched to take 2 damage; the others take none.
        see: [C36]
      - id: C29
        title: Missile
        icon: missile
        text: >-
          A ranged shot with an extra small disc, for 1 damage. Like any ranged disc, it starts
          beside the shooter and is taken away afterwards.
        see: [C10]
      - id: C30
        title: Fireball
        icon: fireball
        text: A ranged shot for 1 damage. Players report that its disc is medium.
      - id: C31
        title: Giant fireball
        icon: giant_fireball
        text: A ranged shot for 2 damage. Players report that its disc is large.
      - id: C32
        title: Target
        icon: target
        text: >-
          Say which enemy you are after: this ranged shot does 1 damage to that one and none to
          others. If the first flick misses, take a second from the last proper place that the disc
          reached.
      - id: C33
        title: Ice
        icon: ice
        text: >-
          A ranged shot that does no damage. Pick one character that it touched, and that one is
          frozen.
        see: [C37]
      - id: C34
        title: Shield
        icon: shield
        text: >-
          Flick your shield, harmlessly, either from beside you or from its present place. When your
          sequence is done, stand it beside you to block shots. If you die it is removed.
      - id: C35
        title: Devour
        icon: devour
        text: >-
          Every enemy you touch takes 1 damage. Then you pick one that is still alive, and swallow
          it.
        see: [C39]
      - id: C36
        title: Rolls and special discs
        house: >-
          Here a roll slides like any other flick. The target and ice discs are small. A shield is a
          large disc, and can be knocked aside.
      - id: C37
        title: Frozen
        icon: frozen
        text: >-
          The ice disc sits on its victim, who takes no actions, takes no damage and has no
          defences. Any shot that shakes the ice off, even second-hand, ends this. A monster that is
          still frozen at the end of the room pays its gold to the hero who froze it.
        see: [C38]
      - id: C38
        title: Thawing
        house: >-
          Any bump at all shakes the ice off. The shot that does so cannot also hurt the one it
          freed. Ice is not a modifier, so it freezes a loyal rider, but it does nothing to a wild
          one.
      - id: C39
        title: Swallowed
        icon: devour
        text: >-
          A swallowed character is off the mat, with no actions and no teleporting out, though it
          does get over a stun. Kill the devourer and everyone inside comes out on that spot, ready
          to act. A devourer can hold several, gaining one per devour shot.
        house: A swallowed monster counts as beaten, and pays the hero who swallowed it.
      - id: C40
        title: Summon
        icon: summon
        text: >-
          Put the newcomer beside you, taking it from the Pool if it is a monster. It gets a melee
          shot, and then all the shots on its card, before you go on with your own.
        see: [C2, C10]
      - id: C41
        title: Teleport
        icon: teleport
        text: >-
          A teleported character is lifted off the mat, where nothing can hurt it, and is rid of any
          stun or ice. In the next round it has to come back, at any point on the edge, and its
          whole turn is one melee shot, which a Combo item may follow. Someone who is stunned or
          frozen cannot teleport unaided.
        see: [C42]
      - id: C42
        title: Who teleports
        house: >-
          There is no flick. You just name yourself or someone on your side, who loses any turn that
          it still had this round. To come back, set the disc down within 10 mm of the edge.
          You may name a wyvern with no rider instead. Your side sets it back on the edge as its
          first action of the next round begins.
      - id: C43
        title: Fire walls
        icon: transform
        text: >-
          When a Fire Spirit's transform shot hits a hero, the Spirit can turn into a fire wall
          until the room ends. A wall is not a monster and takes no turns, but it slides when
          struck. It burns any hero who touches it for 1 damage, no matter who did the pushing.
        see: [C44]
      - id: C44
        title: Playing a transform
        house: >-
          The shot itself is a melee. However often a hero touches a wall during one flick, it is
          burnt once.
      - id: C45
        title: Repeat
        icon: repeat
        house: >-
          Rush into a teammate, and that teammate takes a bonus action right away. If you touch
          several, only one gets it, and no character can have two in a round.
        see: [W22]
      - id: C46
        title: Temporal shift
        icon: temporal_shift
        house: >-
          Once the shot has been settled, you can trade places with an enemy that it hit, unless
          that enemy is riding.
      - id: C47
        title: Open Portal
        icon: open_portal
        house: >-
          Flick a medium disc as a ranged shot that hurts nobody. If you like where it stops, move
          there. This is also called a Magic Portal.
      - id: C48
        title: Move to Rune
        icon: move_to_rune
        house: >-
          Jump straight to an empty rune, with no flick. The mat has four runes, each a quarter of
          the way in from an end and a quarter of the way in from a side.
      - id: C49
        title: Runic Shift
        icon: runic_shift
        house: Rush, then banish one character that you touched to whichever empty rune you like.
        see: [C48]

  - title: Modifiers
    rules:
      - id: C50
        title: One victim per modifier
        text: >-
          A flick that hits several enemies does its ordinary damage to all of them, but you choose
          just one to get the modifier. Templates are more generous, and give it to every enemy they
          cover.
        see: [W2]
      - id: C51
        title: Modifiers on a rush
        text: >-
          Players report that a rush delivers its modifier even though it does no damage. That does
          not work for poison or fear, which need a wound.
      - id: C52
        title: Critical
        icon: critical
        text: The victim takes 1 more damage.
      - id: C53
        title: Chain
        icon: chain
        text: >-
          Chain shots cannot hurt the same enemy twice running. If they are ranged, every one is
          taken from beside the shooter. A chain shot has no other modifier.
        see: [C61]
      - id: C54
        title: Corrosion
        icon: corrosion
        text: >-
          One of the hero's Items, picked at random, is destroyed for good, along with any discs
          that go with it. A hero without Items loses 3 gold.
      - id: C55
        title: Fear
        icon: fear
        text: >-
          If the shot did damage, you can take a free, harmless flick with the victim's disc right
          away. This works on a stunned victim too.
        house: >-
          It counts as the victim's own rush, so the victim may end up on a wyvern. A rider cannot
          be flicked this way.
      - id: C56
        title: Petrify
        icon: petrify
        text: Instant death, however healthy the victim was.
      - id: C57
        title: Poison
        icon: poison
        text: >-
          A hero wounded by the shot takes a Poison card, or several if the shot says so. Poison
          kills when the numbers on your cards add up to the health that you started the game with,
          or when you must draw and the deck is empty. Each cure rids you of one card of your
          choice.
        see: [C62]
      - id: C58
        title: Stun
        icon: stun
        text: >-
          A stunned hero takes no actions and uses no Items, though its familiar carries on. The
          stun ends with the room, or if the hero is teleported, swallowed or killed.
        see: [C60]
      - id: C59
        title: Regeneration
        icon: regeneration
        house: If the shot hurts anyone but a loyal rider, you get 1 health back.
      - id: C60
        title: Shaking off a stun
        house: >-
          A direct hit from a teammate also ends a stun, in time for the victim to act in the same
          round. Stun works on monsters in the same way. It does not wear off after a round, as it
          did in the older edition.
      - id: C61
        title: How chain counts
        house: >-
          Only the shot just before matters. Hit somebody else in between, or miss, and your first
          victim can be hurt again.
      - id: C62
        title: The Poison deck
        house: >-
          It has 15 cards, with the values 1, 2 and 3 in equal numbers. Neither poison nor corrosion
          affects a monster, and nobody can lose more gold than they have.

  - title: Defences
    rules:
      - id: C63
        title: Nullify and reflect
        icon: shield
        text: >-
          A character that nullifies a kind of shot is untouched by it, and by any modifier that it
          carries. One that reflects it is just as safe, and the shooter takes 1 damage.
        see: [C65]
      - id: C64
        title: Using a defence
        text: >-
          A permanent defence is always on. If yours works once per room or once per game, you
          decide which hit to use it on, and it does not take your action.
        house: Like any other card, such a defence cannot be played from the back of a wyvern.
      - id: C65
        title: What a defence does not stop
        house: >-
          The discs still collide and slide. And if the defence names only a modifier, the shot's
          ordinary damage gets through.
      - id: C66
        title: Shadow monsters
        text: >-
          Damage cannot kill a shadow monster such as the Phantom. A hero has to knock it completely
          off the mat with a direct hit.
        house: Modifiers pass through a shadow too, but ice freezes it.
      - id: C67
        title: Family vulnerabilities
        text: >-
          With this option, a hero's shot that has no modifier does more against some families. A
          missile is critical against Dungeon monsters, and a fireball against the Undead. A melee
          regenerates against Mythological monsters. A melee or a missile frightens extra small
          Vermin, unless they have a fear shot themselves. Ice deals 1 damage to Infernal monsters,
          and a fire wall 1 to the Undead. A monster's defences still come first.
        house: It is an option of the campaign. A wyvern's shots gain nothing, whoever rides it.
        see: [C52, C55, C59, C63]

  - title: Health and death
    rules:
      - id: C68
        title: Healing
        icon: heal
        text: >-
          A Heal gives 1 health to you or to one companion. Heal All gives 1 to everyone on your
          side who is alive. No one can be healed beyond the health they began with.
      - id: C69
        title: Monsters
        icon: skull
        text: >-
          A monster's card gives its family, its gold, a level from 1 to 4 and health from 1 to 4.
          One with 2 health is turned over to show its first wound. You keep the discs of your kills
          until the room is paid out, except in the Lair, where they go straight back to the Pool.
      - id: C70
        title: When a hero dies
        icon: skull
        text: >-
          Take the hero off the mat, along with its familiar and shield; its poison and stun are
          gone. It rejoins the party for the next room with half its health, rounding down. In the
          advanced game it does not, and has to be resurrected.
        see: [C72, C85]
      - id: C71
        title: A dead hero's belongings
        text: >-
          The publisher gives two answers. By its FAQ the hero loses nothing. By the basic rule in
          its online rulebook, the gold and Items are lost and only unplayed Spells remain.
        see: [C72]
      - id: C72
        title: Our answer
        house: >-
          The hero keeps everything, but is not paid for what it killed in the room where it died.

  - title: Cards and companions
    rules:
      - id: C73
        title: Spells
        icon: card
        text: >-
          Only a Spell Caster can use a Spell, and each card works once. The caster may take a rush
          first. The Wizard chooses ten cards out of Fireball, Giant Fireball, Ice Blast, Drain
          Energy, Shield, Teleport, Cure Poison, Heal All, Heal (which gives any hero 4 health) and
          Magic Missile (which fires two).
        see: [C74]
      - id: C74
        title: What the other spells do
        house: >-
          Drain Energy fires a missile with regeneration. Each of the rest gives you one use of the
          shot or effect that it is named after.
      - id: C75
        title: Abilities and Items
        icon: refresh
        text: >-
          You can use an Ability once in each room. An Item says whether it is permanent or works
          once per room or once per game, and there is no limit to how many you own. Refresh makes a
          used Ability or Item ready again, though Items can be refreshed only once per room.
        house: >-
          Refresh works on any card of your side that is used once per room, except one that itself
          refreshes. A card that works once per game is gone after use.
      - id: C76
        title: Combo items
        text: >-
          These come on top of your action, at most one in a turn. The card says whether it goes
          right before or right after.
      - id: C77
        title: Familiars
        text: >-
          A familiar is a pet, and a hero can have one. It begins every room beside its owner, even
          if it died in the last. Its turn comes immediately before or after the owner's, and it
          gets that turn even when the owner is stunned or swallowed. Poison and stun do nothing to
          it, but it can be swallowed or teleported. Its kills bring no gold.
        see: [C80]
      - id: C79
        title: Antients
        text: >-
          An Item or a Spell can call up an Antient for the rest of the room. No shot, modifier or
          room rule affects it. Whoever called it uses it first, and after that the Overseer and the
          heroes take turns with it.
        see: [C80]
      - id: C80
        title: Antient and familiar values
        house: >-
          An Antient is an extra large disc with two melee shots. Each side gets one action with it
          per round, to use against the other. A familiar is a small disc with one melee shot and 1
          health.

  - title: Rooms
    rules:
      - id: C82
        title: The way down
        icon: map
        text: >-
          The usual game has seven hidden rooms and then the Lair, but you can change how many and
          in what order. A battle room shows a difficulty of 0, 1 or 2 and the monsters in it, and
          may suppress certain shots or modifiers. Where it shows a mercenary, use the monster on
          the Lord's card.
        see: [C83]
      - id: C83
        title: Room order and suppression
        house: >-
          We play two rooms of difficulty 0 and one of 1, the Merchant, another 1, the Healer, a 2,
          and the Lair. That is the classic length. The full one has a 0, the Merchant, a 0, the
          Wyvern Nest, a 1, the Secret Spring, a 1, the Healer, a 2 and the Lair. At a fork the
          heroes choose one of two rooms. Whichever way they go, some battle has a wild wyvern.
          Suppression binds both sides: a shot loses a suppressed modifier, a suppressed character
          shot is played as a rush, and any other suppressed shot is lost.
      - id: C84
        title: The Merchant
        icon: gold
        text: >-
          Six Items, drawn at random, are laid out to buy. Pay 1 gold to see one more, or 2 to turn
          all the rooms face up. Heroes can club together to pay, as they can at the Healer.
      - id: C85
        title: The Healer
        icon: heal
        text: >-
          The first Poison card that the party has cured is free, and each one after that costs 20
          gold. Health is 3 gold a point. For 10, a dead hero is brought back with 2 health.
      - id: C87
        title: Item prices
        icon: gold
        house: Where we do not know what an Item costs, it costs 6 gold.
      - id: C88
        title: The Lair
        icon: crown
        text: >-
          The last room is described by the Lord's card: which mat, which minions, and how much
          health the Lord has. They all start in the monsters' zone. Each round the Lord picks one
          of its sequences.
      - id: C89
        title: Lords are hard to stop
        text: >-
          The only modifiers that work against a Lord are critical, chain and regeneration. You
          cannot freeze or swallow one, and no room suppresses its shots.

  - title: Characters
    intro: >-
      Few printed values are known to us, so most numbers here are stand-ins, and the card shown in
      the game is the one that counts. Where nothing else is said, a character is a medium disc with
      one melee shot, and a monster has 1 health and is worth 1 gold.
    rules:
      - id: C90
        title: Xoric the Barbarian
        text: >-
          The toughest hero, with 12 health in the older edition. He carries the Berserker Battle
          Axe.
        house: Once in each room, the Axe gives him four chain melee shots.
      - id: C91
        title: Oleira the Elf
        text: She has the Elven Arrow and a Spirit Familiar, and 8 health in the older edition.
        house: The Arrow is a missile that she can fire twice in each room.
      - id: C92
        title: Varesh the Wizard
        text: The party's Spell Caster.
        house: He has 8 health.
        see: [C73]
      - id: C93
        title: Elani the Thief
        text: She gets an additional shot to slip away with, and 1 more gold for every kill.
        house: She has 9 health, and follows her melee with a rush.
      - id: C94
        title: Roosan the Chicken Champion
        text: Roosan's Ability is Feathers of Fury.
        house: It is two melee shots with fear. Roosan has 10 health and a small disc.
      - id: C95
        title: Marorg the Skeleton Explorer
        text: Marorg cannot be poisoned, and buys Items cheaply.
        house: The saving is 1 gold an Item. Marorg has 10 health and a large disc.
      - id: C96
        title: Orc
        text: A level 1 monster of the Dungeon family, which chooses between a melee and a missile.
      - id: C97
        title: Skeleton Warrior
        text: A level 1 monster worth 1 gold. Missiles do nothing to it.
        house: It is reported to be Undead.
      - id: C98
        title: Fire Spirit
        text: A level 1 monster that can turn into a fire wall.
        house: It is reported to be Infernal.
        see: [C43]
      - id: C99
        title: Zombie and Centaur
        text: Both are level 1 monsters.
        house: As reported, the Zombie is Undead, and the Mythological Centaur rushes and shoots.
      - id: C100
        title: Sewer Rat and Armoured Beetle
        text: Level 1 Vermin, on extra small discs.
        house: As reported, both can poison, and missiles do nothing to the Beetle.
      - id: C101
        title: Minotaur
        text: Worth 2 gold. Shoot a missile at it and you are the one who gets hurt.
        house: As reported, it is a medium Mythological monster with 2 health.
        see: [C63]
      - id: C102
        title: Gelatinous Cube
        text: >-
          A level 4 monster with two melee shots. The second changes from round to round: corrosion,
          then fear, then devour, then critical, and round again.
        house: It is a square, 25 mm on a side. As reported, it has 4 health and is worth 5 gold.
      - id: C103
        title: Vasesak the Sorcerer
        text: The easiest Lord. He shelters behind a shield that cannot be destroyed.
        house: As reported, he has 6 health, and follows the shield with a stun melee and a melee.
      - id: C104
        title: Shargila the Gorgon
        text: The second Lord, who turns heroes to stone.
        house: As reported, she has 6 health, and does it with a melee.
      - id: C105
        title: Hmotha the Lich Lord
        text: The third of the base game's Lords, who raises the Undead.
        house: As reported, Hmotha has 8 health, and summons Skeleton Warriors, Zombies and Ghouls.
      - id: C106
        title: Phoshar the Dragon
        text: The hardest Lord, who breathes one fireball after another.
        house: As reported, Phoshar has 10 health, and the fireballs are a chain of four.
      - id: C107
        title: What all Lords share
        house: >-
          A Lord is a large disc. Eight monsters guard it, as reported, and the Lair's card lists
          them. We give most Lords reinforcements in a campaign of more than eight rooms, and a
          rearguard in one of two to four.
