--= frames 12
--= marker 20 Later
--= sprite 1 1 30 note 100 100 Reader
--= input 2 move 110 112
--= input 2 down
--= input 2 up
--= input 3 wheel 40
--= input 4 wheel 9000
--= input 5 wheel -9000
--= input 6 move 110 140
--= input 6 down
--= input 7 move 110 115
--= input 7 up
--= input 8 move 294 125
--= input 8 down
--= input 9 move 294 400
--= input 9 up
--= input 10 move 110 145
--= input 10 wheel -9000
--= input 10 down
--= input 10 up
on prepareMovie
  m = member("note")
  m.text = "Web site" & RETURN & "Onward" & RETURN & "c" & RETURN & "d" & RETURN & "e"
  m.boxType = #scroll
  m.word[1..2].hyperlink = "https://example.com"
  m.word[2].fontStyle = "bold"
  m.line[2].hyperlink = "later"
  put m.boxType && m.hyperlinks -- expect: "scroll [[1, 8], [10, 15]]"
  put m.word[3].hyperlink && m.char[6].hyperlinkRange && m.word[4].hyperlinkRange -- expect: "later [1, 8] [0, 0]"
  put m.line[2].hyperlinks -- expect: [[10, 15]]
  m.line[3].alignment = "full"
  m.line[4..5].listStyle = #numbers
  put m.alignment && m.line[3].alignment && m.line[4].alignment -- expect: "left full left"
  put m.line[3].listStyle && m.line[5].listStyle -- expect: "none numbers"
  m.tabs = [[#type: #right, #position: 150], [#position: 40]]
  put m.tabCount && m.tabs -- expect: "2 [[#type: #left, #position: 40], [#type: #right, #position: 150]]"
end
--= behavior Reader
property pTop
on beginSprite me
  pTop = 0
  sprite(1).height = 66
  put pointInHyperlink(sprite(1), point(110, 112)) && pointInHyperlink(sprite(1), point(270, 112)) -- expect: "1 0"
end
on hyperlinkClicked me, link, range
  put link && range
  if link = "later" then return FALSE
end
on exitFrame me
  if member("note").scrollTop <> pTop then put member("note").scrollTop
  pTop = member("note").scrollTop
  if the frame = 21 then put "arrived"
end
-- expect: "https://example.com [1, 8]"
-- expect: 40
-- expect: 99
-- expect: 0
-- expect: 25
-- expect: 99
-- expect: "later [10, 15]"
-- expect: 0
-- expect: "arrived"
