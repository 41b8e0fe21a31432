# .make/dist sets these variables, and lays out the files under dist/stage.
name: carom
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
priority: optional
maintainer: ${MAINTAINER}
license: MIT
description: |-
  physics-driven Breakout on a billiard table
  The paddle moves on two axes, tilts and puts spin on the ball. Carom has two
  campaigns, a level editor, replays and an autopilot, and it also plays the
  level files of brkrs and LBreakout2.
depends:
  # Linked.
  - libc6 (>= ${GLIBC})
  - libx11-6
  - libasound2t64 | libasound2
  # Loaded by GLFW when the window opens.
  - libgl1
  - libxcursor1
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxxf86vm1
contents:
  - { src: dist/stage/linux, dst: /usr, type: tree }
deb:
  compression: xz
