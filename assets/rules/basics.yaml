format: 1
id: basics
title: How to play
intro: >-
  You play by flicking wooden discs across a mat. Hit the other side with yours, and take a wyvern
  if you can. This page is all that a first match needs.
published_label: In short
chapters:

  - title: Your first match
    rules:
      - title: The goal
        icon: trophy
        text: >-
          Each team has 12 health between its heroes. Every hit you land takes some away. Bring the
          other team to zero and you win.
        see: [K6, K66]
      - title: Your turn
        icon: swords
        text: >-
          Pick a hero who has not yet acted this round, then a line of shots on its card. Take those
          shots, or skip any you don't like. Then the other team picks a hero.
        see: [K12, K15, K16]
      - title: Flicking
        icon: mouse
        text: >-
          Press on the disc, pull back and let go: a longer pull is a harder flick. A rush just
          moves you. A melee shot moves you and hurts enemies that you touch. For a missile or a
          fireball you stay put and flick a separate disc from beside you.
        see: [K24, K25, K26]
      - title: What counts as a hit
        icon: melee
        text: >-
          The disc you flicked must touch the enemy itself. Bouncing off things on the way is fine,
          and you cannot hurt a friend. Don't overdo it: a hero who slides off the mat hits nobody.
        see: [K17, K19, K22]
      - title: Getting on a wyvern
        icon: mount
        text: >-
          Flick your hero into a big wyvern disc and it climbs on. From then on you flick the wyvern
          and use its card. Nothing can hurt you while you sit on a wild one.
        see: [W14, W15, W28]
      - title: Knocking a rider off
        icon: unseat
        text: >-
          Hit the wyvern hard and squarely, so that it shoots out from under its rider, and the seat
          is yours. A wyvern that a hero starts on is loyal and cannot be taken, but hitting it
          hurts that hero.
        see: [W17, W18, W23]
      - title: Claws
        icon: claw
        text: >-
          Land a wyvern's Strike on an enemy to earn a claw. The second line of a wyvern's card
          costs one claw, and the third costs two.
        see: [W30, W32]
      - title: Templates
        icon: spread
        text: >-
          Some shots are a blast of breath or wing. There is nothing to flick: point the shape, and
          every enemy it touches is hurt, even behind an obstacle.
        see: [W1, W2]
      - title: Charge
        icon: charge
        text: >-
          Damage also charges up the hero who dealt it. Two charge pay for that hero's Ability. If
          your team has lost at least 2 more health than the other, they can pay for a Team Action
          instead, in which up to three heroes act in one turn.
        see: [K43, K52, K55]
