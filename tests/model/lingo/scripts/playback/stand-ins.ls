--= sprite 1 1 1 dot 5 5
on startMovie
  server = new(xtra "Multiuser") -- expect: warning: not supported: Multiuser
  server.setNetBufferLimits(1, 2)
  server.options[#fast] = TRUE
  put connect(server, "x").reply[2].text & "!" -- expect: "!"
  put [server.count + 1, not server.isBusy(), server.errorCode = 0] -- expect: [1, 1, 1]
  repeat with each in server.users
    put each
  end repeat
  baMsgBox("Hello") -- expect: warning: not supported: baMsgBox
  place = vector(1, 2, 3) -- expect: warning: not supported: vector
  place.x = place.y * 2
  scene = new(#shockwave3D)
  scene.name = "scene"
  scene.model("car").transform.position = place -- expect: warning: not supported: “scene”, a shockwave3D member
  scene.loop = FALSE
  sprite(1).member = scene
  sprite(1).play()
  sprite(1).frame = 3
  put [sprite(1).playing = 0, scene.frameCount = 0, scene.percentStreamed] -- expect: [1, 1, 100]
  updateStag -- error: Did you mean “updateStage”?
end
