-- Shows or hides another sprite when this one is clicked.
-- Answers: resetGame. Sends: isDisabled.

property spriteNum
property pTarget, pAction, pStartsHidden
property pHidden       -- the channel that this button has hidden, or 0
property pHiddenStart  -- the first frame of the sprite that was in it

on beginSprite me
  sprite(spriteNum).cursor = 280  -- a pointing hand
  if pStartsHidden then me.setTargetShown(FALSE)
end

on parametersChanged me
  me.resetGame()
end

on resetGame me
  me.releaseChannel()
  if pStartsHidden then me.setTargetShown(FALSE)
end

on endSprite me
  sprite(spriteNum).cursor = 0
  me.releaseChannel()
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  case pAction of
    #show: me.setTargetShown(TRUE)
    #hide: me.setTargetShown(FALSE)
    otherwise: me.setTargetShown(not sprite(pTarget).visible)
  end case
end

on setTargetShown me, isShown
  if pTarget = 0 then exit
  sprite(pTarget).visible = isShown
  if isShown then exit
  pHidden = pTarget
  pHiddenStart = sprite(pTarget).startFrame
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on prepareFrame me
  if pHidden = 0 then exit
  if pHiddenStart = 0 then pHiddenStart = sprite(pHidden).startFrame  -- it had not begun when it was hidden
  if sprite(pHidden).startFrame <> pHiddenStart then me.releaseChannel()
end

on releaseChannel me
  if pHidden <> 0 then sprite(pHidden).visible = TRUE
  pHidden = 0
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pTarget] = [#comment: "Sprite:", #format: #sprite, #default: 0, #required: TRUE]
  settings[#pAction] = [#comment: "A click will:", #format: #symbol, #default: #showOrHide, \
    #range: [#showOrHide, #show, #hide]]
  settings[#pStartsHidden] = [#comment: "Starts hidden:", #format: #boolean, #default: FALSE, \
    #help: "Hides that sprite as soon as this button appears."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Show"], #suits: ["Button"]]
end

on getBehaviorTooltip me
  return "Makes a button that shows or hides another sprite."
end

on getBehaviorDescription me
  return "A click on this sprite shows another, hides it, or does each in turn: a hint, an answer or a picture " & \
    "that pops up. Drop it on the button again for each further sprite."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Show or Hide Sprite Button waits for a click. Drop it on the sprite that should be clicked."
end
