--= sprite 1 1 1 dot 100 100
on startMovie
  sound(1).setPlayList([:])
  sound(1).setPlayList([[:]])
  put sound(1).getPlayList() -- expect: []
  put sprite(1).member.member.name -- expect: "dot"
  put [floatPrecision(), _movie.itemDelimiter(), (the stage).visible] -- expect: [4, ",", 1]
  do "put [unset]" -- expect: warning: “unset” is never given a value, nor declared as a property or global.
  -- expect: [<Void>]
  red = image(3, 2, 32)
  red.fill(red.rect, rgb(255, 0, 0))
  set the picture of member 40 to red
  put [member(40).type, member(40).rect] -- expect: [#bitmap, rect(0, 0, 3, 2)]
  (the stage).picture = red
  put (the stage).image.getPixel(1, 1) -- expect: rgb( 255, 0, 0 )
  put floatPrecision(2) -- error: There is no handler named “floatPrecision”.
end
