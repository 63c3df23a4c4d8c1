--= frames 3
--= input 1 keydown left
--= input 2 keydown left
--= input 2 keydown A
--= input 3 keyup left
--= sprite 1 1 3 box 0 0 Listener
--= behavior Listener
on stageKeyDown me
  put [the keyName, the keyIsRepeat, keyPressed("Left"), keyPressed("space")]
  -- expect: ["left", 0, 1, 0]
  -- expect: ["left", 1, 1, 0]
  -- expect: ["a", 0, 1, 0]
end
on stageKeyUp me
  put [the keyName, keyPressed("left"), keyPressed("a"), keyPressed("")]
  -- expect: ["left", 0, 1, 0]
end
