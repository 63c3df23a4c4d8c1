--= frames 10
--= marker 30 End
--= input 2 move 115 115
--= input 5 touch 1 116 116
--= input 6 lift 1
on startMovie
  window("Tools").rect = rect(100, 100, 200, 200)
  open window "Tools"
end
on exitFrame
  case the frame of
    4:
      tell window "Tools" to put sprite(1).buttonState -- expect: #rollOver
    9:
      -- A finger that has lifted lights nothing.
      tell window "Tools" to put sprite(1).buttonState -- expect: #normal
  end case
end
--= open Tools
--= sprite 1 1 30 tick 10 10
on prepareMovie
  member("tick").buttonType = #pushButton
end
