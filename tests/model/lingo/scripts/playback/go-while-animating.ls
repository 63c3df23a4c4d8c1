--= frames 4
--= sprite 1 1 9 box 10 10
on enterFrame
  if the frame = 1 then
    repeat with i = 1 to 2
      updateStage
      go the frame
    end repeat
  else
    updateStage
    go the frame
  end if
end
on exitFrame
  put the frame
end
-- expect: 1
-- expect: 2
-- expect: 2
-- expect: 2
