--= frames 2
--= sprite 1 1 2 note 10 10 Digits
--= input 1 keydown 4
--= input 1 keydown x
--= input 1 keydown 2
--= input 1 keydown left
--= input 1 keydown 7
--= input 1 keydown 7
--= input 1 keydown backspace
--= input 2 keyup x
on startMovie
  member("note").editable = TRUE
end
on exitFrame
  put [field "note", the selStart, keyPressed("X"), keyPressed(123), the keyboardFocusSprite]
end
on keyUp
  put [the key, the keyCode]
end
--= behavior Digits
on keyDown me
  if the key <> "x" then pass
end
-- expect: ["472", 2, 1, 1, 1]
-- expect: ["x", 7]
-- expect: ["472", 2, 0, 1, 1]
