--= sprite 1 1 9 box 10 10
on stepMovie
  put [#step, the frame]
  go the frame + 1
end
on enterFrame
  put [#enter, the frame]
end
-- expect: [#step, 1]
-- expect: [#step, 2]
-- expect: [#enter, 3]
-- expect: [#enter, 3]
