--= frames 2
global gCarried
on startMovie
  gCarried = new(script "Counter")
  add the actorList, gCarried
  timeout("gone").new(1000, #never)
  timeout("kept").new(1000, #never).persistent = TRUE
end
on exitFrame
  go to frame "Two" of movie "..\\elsewhere\\Second.dir"
end
on stopMovie
  put "first stops"
end
--= parent Counter
property pSteps
on stepFrame me
  pSteps = pSteps + 1
end
--= open Second
--= marker 2 Two
global gCarried
on startMovie
  put [the movieName, the frame, gCarried.pSteps, the timeoutList]
end
-- expect: "first stops"
-- expect: ["Second", 2, 1, [timeOut("kept")]]
