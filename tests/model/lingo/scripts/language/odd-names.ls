-- No word is reserved.
property down, open

on startMovie
  value = 3
  list = [value]
  put list -- expect: [3]
  new = 1
  next = 2
  end = 3
  frame = 4
  item = 5
  line = 6
  put new + next + end + frame + item - line -- expect: 9
  put item - 1 -- expect: 4
  down = 2
  repeat with k = down down to down
    put k -- expect: 2
  end repeat
  clip = [#end: 1, #loop: 7]
  clip.end = clip.loop
  put clip.end -- expect: 7
  put [#on, # spaced, #ü] -- expect: [#on, #spaced, #ü]
  put length("a" & return) -- expect: 2
  Total = 1
  total = TOTAL + 1
  put total -- expect: 2
  put line(1, 2) -- expect: 3
  sprite = 8
  member = 2
  put sprite - member -- expect: 6
  box = [#item: [10, 20], #word: [1]]
  box.item[2] = 21
  put [box.item[2], box.word.count] -- expect: [21, 1]
end

on line a, b
  return a + b
end
