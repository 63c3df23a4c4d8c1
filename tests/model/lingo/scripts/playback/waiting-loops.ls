--= sprite 1 1 9 box 0 0
--= input 1 down
--= input 5 move 70 80
--= input 9 up
on mouseDown
  repeat while the stillDown
    sprite(1).loc = the mouseLoc
    updateStage
  end repeat
  put [sprite(1).loc, the clickLoc] -- expect: [point(70, 80), point(0, 0)]
  startTimer
  repeat while the timer < 30
  end repeat
  sound(1).play(member "tone")
  started = the milliseconds
  repeat while soundBusy(1)
  end repeat
  put abs(the milliseconds - started - 1000) < 5 -- expect: 1
end
