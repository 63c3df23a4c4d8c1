--= frames 4
--= sprite 1 1 9 box 10 10
on startMovie
  set the perFrameHook to Watcher(mNew)
end
on exitFrame
  if the frame = 3 then set the perFrameHook to 0
end
factory Watcher
method mAtFrame frame, subFrame
  put [frame, subFrame]
-- expect: [2, 0]
-- expect: [3, 0]
