-- Makes this sprite a button that takes up the saved game.
-- Answers: isDisabled. Sends: scoreChanged, livesChanged.

global gScore, gLives
property spriteNum
property pDimming

on beginSprite me
  if hasSavedGame() then
    sprite(spriteNum).cursor = 280  -- a pointing hand
  else
    sprite(spriteNum).blend = pDimming
  end if
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on isDisabled me
  return not hasSavedGame()
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum then exit
  continueGame()
  sendAllSprites(#scoreChanged, gScore + 0)
  if not voidP(gLives) then sendAllSprites(#livesChanged, gLives)
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pDimming] = [#comment: "Opacity with no game:", #format: #integer, #default: 35, \
    #range: [#min: 0, #max: 100], #help: "In percent, while nothing has been saved."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Continue"], #suits: ["Button", "Continue"]]
end

on getBehaviorTooltip me
  return "Makes a button that continues a saved game."
end

on getBehaviorDescription me
  return "A click on this sprite goes to where Save Game last kept the game, and brings back all that was kept. " & \
    "Until there is a saved game the button is dimmed."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Continue Button waits for a click. Drop it on the sprite that should be clicked."
end
