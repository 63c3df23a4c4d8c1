--= frames 4
--= marker 8 Aside
--= marker 9 End
on exitFrame
  put the frame
  if the frame = 1 then
    play frame "Aside"
    put "back in" && the frame
  else if the frame = 9 then
    play done
  end if
end
-- expect: 1
-- expect: 8
-- expect: 9
-- expect: "back in 1"
-- expect: 2
-- expect: 3
