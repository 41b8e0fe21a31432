version: "2"

run:
  tests: true

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [carom]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign

  exclusions:
    presets: [std-error-handling]

  settings:
    gocritic:
      disabled-checks: [appendAssign] # reusing one slice's memory for another is how frames avoid allocating
    misspell:
      mode: restricted # comments only
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: dot-imports
        - name: error-naming
        - name: error-return
        - name: errorf
        - name: exported
          arguments: [disable-stuttering-check]
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-declaration
        - name: var-naming

    # Who may import whom. A name that ends in $ is that package alone; any other includes those below it.
    depguard:
      rules:
        only-physics-imports-cp:
          files: [$all, "!${config-path}/physics/**"]
          deny:
            - { pkg: github.com/jakecoffman/cp, desc: only physics imports cp }
        only-scene-imports-the-window-and-sound:
          files: [$all, "!${config-path}/scene/**"]
          deny:
            - { pkg: github.com/g3n, desc: only scene imports g3n }
            - { pkg: github.com/go-gl, desc: only scene imports GLFW }
            - { pkg: github.com/gopxl/beep, desc: only scene imports the audio libraries }
            - { pkg: github.com/ebitengine/oto, desc: only scene imports the audio libraries }
        test-kit-stays-in-tests:
          files: ["!$test", "!${config-path}/ecs/game/gametest/**"]
          deny:
            - { pkg: carom/ecs/game/gametest, desc: gametest is for tests }
        tests-stay-below-the-commands:
          files: ["${config-path}/{configs,ecs,internal,levels,physics}/**_test.go"]
          deny:
            - { pkg: carom/cmd, desc: the simulation's tests need no command }
            - { pkg: carom/scene, desc: the simulation's tests need no window }
        scene-tests-never-see-the-world:
          files: ["${config-path}/scene/**_test.go"]
          deny:
            - { pkg: carom/cmd, desc: scene's tests need no command }
            - { pkg: carom/ecs$, desc: scene never sees the world }

        # Each of these lists all that a package may import of ours.
        kernel:
          list-mode: lax
          files: ["${config-path}/ecs/*.go", "!$test"]
          allow: [carom/physics/geom]
          deny: &ours [{ pkg: carom/, desc: docs/architecture.md says who may import whom }]
        geom:
          list-mode: lax
          files: ["${config-path}/physics/geom/**", "!$test"]
          deny: *ours
        configs:
          list-mode: lax
          files: ["${config-path}/configs/**", "!$test"]
          allow: [carom/configs, carom/physics/geom, carom/internal/atomicfile]
          deny: *ours
        ron:
          list-mode: lax
          files: ["${config-path}/levels/ron/**", "!$test"]
          deny: *ours
        levels:
          list-mode: lax
          files: ["${config-path}/levels/**", "!$test"]
          allow: [carom/levels, carom/configs, carom/physics/geom, carom/internal/atomicfile, carom/internal/packfiles]
          deny: *ours
        level-tools:
          list-mode: lax
          files: ["${config-path}/internal/{bodyedit,masks,packfiles}/**", "!$test"]
          allow: [carom/levels, carom/configs, carom/physics/geom, carom/internal/atomicfile]
          deny: *ours
        physics:
          list-mode: lax
          files: ["${config-path}/physics/**", "!$test"]
          allow: [carom/physics, carom/configs]
          deny: *ours
        frame:
          list-mode: lax
          files: ["${config-path}/ecs/frame/**", "!$test"]
          allow: [carom/levels$, carom/configs, carom/physics/geom]
          deny: *ours
        component:
          list-mode: lax
          files: ["${config-path}/ecs/internal/component/**", "!$test"]
          allow: [carom/ecs$, carom/ecs/frame, carom/physics, carom/levels$, carom/configs]
          deny: *ours
        system:
          list-mode: lax
          files: ["${config-path}/ecs/internal/**", "!$test"]
          allow: [carom/ecs$, carom/ecs/frame, carom/ecs/internal, carom/physics, carom/levels$, carom/configs]
          deny: *ours
        game:
          list-mode: lax
          files: ["${config-path}/ecs/game/**", "!$test"]
          allow: [carom/ecs$, carom/ecs/frame, carom/ecs/game, carom/ecs/internal, carom/ecs/plugin, carom/ecs/pilot$, carom/physics, carom/levels$, carom/configs]
          deny: *ours
        only-the-test-kit-has-a-pilot:
          files: ["${config-path}/ecs/game/*.go", "!$test"]
          deny:
            - { pkg: carom/ecs/pilot, desc: a pilot is a client of the game }
        plugin:
          list-mode: lax
          files: ["${config-path}/ecs/plugin/**", "!$test"]
          allow: [carom/ecs$, carom/ecs/frame, carom/ecs/internal/component]
          deny: *ours
        formula:
          list-mode: lax
          files: ["${config-path}/ecs/internal/formula/**", "!$test"]
          allow: [carom/ecs/frame, carom/levels$, carom/configs, carom/physics/geom]
          deny: *ours
        pilot:
          list-mode: lax
          files: ["${config-path}/ecs/pilot/**", "!$test"]
          allow: [carom/ecs/pilot, carom/ecs/frame, carom/ecs/internal/formula, carom/levels$, carom/configs, carom/physics/geom]
          deny: *ours
        replay:
          list-mode: lax
          files: ["${config-path}/ecs/replay/**", "!$test"]
          allow: [carom/ecs/replay, carom/ecs/game$, carom/ecs/plugin, carom/ecs/frame, carom/levels$, carom/configs, carom/physics/geom]
          deny: *ours
        scene:
          list-mode: lax
          files: ["${config-path}/scene/**", "!$test"]
          allow: [carom/scene, carom/ecs/frame, carom/levels, carom/internal/bodyedit, carom/internal/masks, carom/internal/packfiles, carom/internal/workshop, carom/configs, carom/physics/geom]
          deny: *ours
