-- Freezes the game at the Pause control, and shows this sprite meanwhile.
-- Answers: pauseGame, resumeGame.

property spriteNum
property pRole, pControl

on beginSprite me
  sprite(spriteNum).ignoresPause = TRUE
  sprite(spriteNum).scrollRate = point(0, 0)
  if pRole <> #partOfTheMenu then sprite(spriteNum).cursor = 280  -- a pointing hand
  me.show()
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
  sprite(spriteNum).cursor = 0
  me.resumeGame()
end

on exitFrame me
  if controlPressed(pControl) then the gamePaused = not the gamePaused
  me.show()
end

on show me
  sprite(spriteNum).visible = (the gamePaused) <> (pRole = #thePauseButton)
end

on stageMouseUp me
  if not (sprite(spriteNum).visible and rollOver(spriteNum) and inside(the clickLoc, sprite(spriteNum).rect)) then exit
  if pRole = #thePauseButton then me.pauseGame()
  if pRole = #theResumeButton then me.resumeGame()
end

on pauseGame me
  the gamePaused = TRUE
end

on resumeGame me
  the gamePaused = FALSE
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pRole] = [#comment: "This sprite is:", #format: #symbol, #default: #partOfTheMenu, \
    #range: [#partOfTheMenu, #theResumeButton, #thePauseButton], \
    #help: "The pause button shows while the game runs, and the others while it is paused."]
  settings[#pControl] = [#comment: "Control:", #format: #control, #default: "Pause"]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #title, #name: "Paused", #text: "Paused"], #suits: ["Pause"]]
end

on getBehaviorTooltip me
  return "Pauses the game under a menu."
end

on getBehaviorDescription me
  return "The Pause control freezes the game, its clock and its sounds, and shows every sprite that has this " & \
    "behavior. Their other behaviors still work, so a button there can save the game or go to the title. The " & \
    "game then goes on exactly where it was."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame cannot be shown. Drop Pause Menu on each sprite of the menu."
end
