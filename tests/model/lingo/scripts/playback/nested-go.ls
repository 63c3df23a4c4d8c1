--= marker 9 End
on enterFrame
  put "enter" && the frame
  go the frame + 1
end
on exitFrame
  put "exit" && the frame
end
-- expect: "enter 1"
-- expect: "enter 2"
-- expect: "exit 3"
