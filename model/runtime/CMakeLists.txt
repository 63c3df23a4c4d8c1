# What playing a movie takes.
add_library(footlight_runtime STATIC
    bindings/Bindings.cpp
    bindings/Capabilities.cpp
    bindings/Casts.cpp
    bindings/Clips.cpp
    bindings/Clocks.cpp
    bindings/Clones.cpp
    bindings/Collections.cpp
    bindings/FileNames.cpp
    bindings/Files.cpp
    bindings/Games.cpp
    bindings/Images.cpp
    bindings/InputSettings.cpp
    bindings/MemberProperties.cpp
    bindings/Messages.cpp
    bindings/Motion.cpp
    bindings/MouseAndKeys.cpp
    bindings/Navigation.cpp
    bindings/Physics.cpp
    bindings/Rules.cpp
    bindings/Settings.cpp
    bindings/Sounds.cpp
    bindings/SpriteChannels.cpp
    bindings/SpriteCommands.cpp
    bindings/SpriteProperties.cpp
    bindings/Stored.cpp
    bindings/Synonyms.cpp
    bindings/System.cpp
    bindings/TextStyles.cpp
    bindings/Texts.cpp
    bindings/Touching.cpp
    bindings/Unsupported.cpp
    driver/Driver.cpp
    driver/InputQueue.cpp
    driver/LiveHost.cpp
    driver/UpdatePacer.cpp
    host/KeyNames.cpp
    host/MemoryDataHost.cpp
    imaging/Compositing.cpp
    imaging/Figures.cpp
    imaging/Image.cpp
    imaging/StageCanvas.cpp
    play/Actors.cpp
    play/AlertHook.cpp
    play/Bodies.cpp
    play/BodyForms.cpp
    play/ClipCycle.cpp
    play/DataFile.cpp
    play/Defaults.cpp
    play/Dispatch.cpp
    play/FrameCycle.cpp
    play/FrameEffects.cpp
    play/GameCycle.cpp
    play/GamePause.cpp
    play/InputState.cpp
    play/Instances.cpp
    play/Jumps.cpp
    play/Keyboard.cpp
    play/Literals.cpp
    play/LiveControls.cpp
    play/LiveMovie.cpp
    play/LiveVariables.cpp
    play/Mixer.cpp
    play/Parameters.cpp
    play/Parts.cpp
    play/Pointer.cpp
    play/Prober.cpp
    play/References.cpp
    play/Relay.cpp
    play/SavedGame.cpp
    play/SceneBuilder.cpp
    play/Scenery.cpp
    play/ScoreSounds.cpp
    play/ScriptSet.cpp
    play/Sequence.cpp
    play/Sleepers.cpp
    play/Sprites.cpp
    play/SpritesInClips.cpp
    play/Timeline.cpp
    play/Timeout.cpp
    play/TouchLayout.cpp
    play/Trails.cpp
    play/World.cpp
    playback/Playback.cpp
    scene/DisplayList.cpp
    scene/Particles.cpp
    scene/PlainItems.cpp
    scene/SceneChanges.cpp
    scene/SoundBlocks.cpp
    scene/Viewpoint.cpp
    state/Footprint.cpp
    state/Hashing.cpp
)
target_link_libraries(footlight_runtime PUBLIC footlight_draw footlight_lingo footlight_physics PRIVATE footlight_format)
# A browser has no threads here, and a queue of its own.
if(NOT FOOTLIGHT_WEB_OUTPUT)
    target_sources(footlight_runtime PRIVATE driver/SoundQueue.cpp)
endif()

# Playing again: simulation, recording, rewinding and tuning. The desktop's published player links neither this nor the next.
add_library(footlight_replay STATIC
    replay/Checkpoint.cpp
    replay/EndlessLoop.cpp
    replay/History.cpp
    replay/InputScript.cpp
    replay/Recording.cpp
    replay/Simulation.cpp
    replay/Tape.cpp
    replay/TapeHost.cpp
    tuning/Tuning.cpp
)
target_link_libraries(footlight_replay PUBLIC footlight_runtime)

# Looking into a movie.
add_library(footlight_inspect STATIC
    checks/AnsweredMessages.cpp
    checks/BrokenReferences.cpp
    checks/Check.cpp
    checks/OrphanedValues.cpp
    checks/Problems.cpp
    checks/Reach.cpp
    checks/ScriptFix.cpp
    checks/ScriptNames.cpp
    checks/UnmatchedNames.cpp
    debug/Breakpoints.cpp
    debug/Debugger.cpp
    debug/Inquiry.cpp
    debug/LineMap.cpp
    debug/Variables.cpp
    probe/Answers.cpp
    probe/BehaviorDescriber.cpp
    probe/DropHints.cpp
    probe/LiveState.cpp
    probe/Probe.cpp
    probe/ScratchMovie.cpp
    probe/TypedLingo.cpp
    probe/TypedText.cpp
    trace/Profile.cpp
    trace/TraceLog.cpp
    trace/TraceWords.cpp
    trace/Tracer.cpp
)
target_link_libraries(footlight_inspect PUBLIC footlight_runtime)
