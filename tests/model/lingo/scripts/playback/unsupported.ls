--= frames 6
--= sprite 1 1 6 dot 5 5
global gAttempts
on startMovie
  the windowList = []
  the updateMovieEnabled = FALSE
  (the stage).rect = rect(9, 9, 99, 99) -- expect: warning: not supported: setting rect
  (the stage).moveToFront() -- expect: warning: not supported: moveToFront
  the alertHook = new(script "Hook")
  gAttempts = ["sprite(1).play()", "sprite(1).quality = 9", "the updateMovieEnabled = TRUE", \
    "put member(3).word[1].ref", "the frame = 2", "put sprite(1).centre"]
end
on exitFrame
  do gAttempts[the frame]
end
--= parent Hook
on alertHook me, title, message
  put message
  return TRUE
end
-- expect: "not supported: play"
-- expect: "not supported: quality"
-- expect: "not supported: setting updateMovieEnabled"
-- expect: "not supported: ref"
-- expect: "The property “frame” can be read, but not set."
-- expect: "(sprite 1) has no property named “centre”."
