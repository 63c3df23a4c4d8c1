--= sprite 1 1 1 dot 5 6
on startMovie
  sprite(1).loc = VOID -- expect: warning: A sprite's loc was set to VOID, so it stays where it is.
  put sprite(1).loc -- expect: point(5, 6)
  tell sprite(1) to here = the frame
  tell the stage to last = the lastFrame
  put [here, last] -- expect: [1, 1]
end
