-- Turns all of the movie's sound off and on.
-- Sends: isDisabled.

property spriteNum
property pMutedPicture
property pOwnPicture
property pLooksMuted

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
  sprite(spriteNum).cursor = 280  -- a pointing hand
end

on parametersChanged me
  me.showMuted()
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  the soundEnabled = not the soundEnabled
  me.showMuted()
end

-- The sound may have been turned off in another scene, or by another button.
on prepareFrame me
  if pLooksMuted = the soundEnabled then me.showMuted()
end

on showMuted me
  pLooksMuted = not the soundEnabled
  button = sprite(spriteNum)
  button.member = pOwnPicture
  button.blend = 100
  isCheckBox = (pOwnPicture.type = #button)
  if isCheckBox then isCheckBox = (pOwnPicture.buttonType <> #pushButton)
  if isCheckBox then pOwnPicture.hilite = pLooksMuted
  if not pLooksMuted or isCheckBox then exit

  if ilk(pMutedPicture, #member) then
    button.member = pMutedPicture
  else
    button.blend = 40
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pMutedPicture] = [#comment: "Picture when muted:", #format: #graphic, #default: #none, \
    #help: "With none chosen, the sprite is dimmed instead."]
  return settings
end

on getDropHints me
  return [#sprite: [#shows: #button, #text: "Mute"]]
end

on getBehaviorTooltip me
  return "Makes a button that turns the sound off and on."
end

on getBehaviorDescription me
  return "A click silences the whole movie, and another brings the sound back. Sounds go on playing unheard, " & \
    "so they stay in step. Every Mute Button in the movie shows the same state, and on a check box it is ticked " & \
    "while the sound is off."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Mute Button waits for a click. Drop it on the sprite that should be clicked."
end
