--= frames 16
--= marker 20 End
global gSteps
on startMovie
  gSteps = []
  open window "Slow"
end
on exitFrame
  if the frame = 15 then
    put gSteps -- expect: [1, 5, 6, #back, 2, #stopped]
    repeat with i = 1 to 40
      open window "Other"
      forget window "Other"
    end repeat
    window("Other").fileName = "Other"
    open window "Other"
    put windowPresent("Other") -- expect: 1
    window("Other").movie.pass() -- error: Only a handler
  end if
end
--= open Slow
--= marker 9 End
global gSteps
on prepareMovie
  puppetTempo 15
end
on exitFrame
  if the frame = 1 and gSteps.count > 0 then exit
  gSteps.add(the frame)
  case the frame of
    1:
      play frame 5
      gSteps.add(#back)
    2:
      forget the activeWindow
      go 1
    6:
      play done
  end case
end
on stopMovie
  gSteps.add(#stopped)
end
--= open Other
on exitFrame
end
