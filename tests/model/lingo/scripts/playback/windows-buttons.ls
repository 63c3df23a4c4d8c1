--= frames 16
--= marker 30 End
--= input 2 move 110 110
--= input 3 down
--= input 4 move 400 400
--= input 5 rightdown
--= input 5 rightup
--= input 6 up
--= input 9 move 120 90
--= input 9 down
--= input 12 move 320 190
--= input 13 up
on startMovie
  window("Tools").rect = rect(100, 100, 200, 200)
  window("Note").rect = rect(400, 100, 500, 200)
  open window "Tools"
end
on exitFrame
  case the frame of
    8:
      -- The other button, used over the stage, has not taken the mouse from the window.
      tell window "Tools" to put the stillDown -- expect: 0
    11:
      open window "Note"
    15:
      -- A window that opens during a drag is not dragged in the other's place.
      put window("Note").rect -- expect: rect(400, 100, 500, 200)
      -- What is passed over in another movie counts as 0 in this one too.
      put window("Tools").movie.passedOver() + 1
      -- expect: warning: not supported: baVersion
      -- expect: 1
  end case
end
--= open Tools
on passedOver
  return baVersion("os")
end
--= open Note
