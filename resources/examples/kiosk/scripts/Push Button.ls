-- Makes this sprite look and sound like a button.
-- Answers: setEnabled, isDisabled. Sends: the message that you choose.

property spriteNum
property pNormalPicture, pRolloverPicture, pPressedPicture, pDisabledPicture
property pEnabled, pPlaysSound, pSound, pMessage
property pIsOver    -- the pointer is on the button
property pIsHeld    -- a press began on it, and has not ended
property pOwnBlend  -- its blend before it was dimmed, or VOID

on beginSprite me
  if ilk(pNormalPicture) <> #member then pNormalPicture = sprite(spriteNum).member
  me.setEnabled(pEnabled)
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseEnter me
  pIsOver = TRUE
  me.showState()
end

on mouseLeave me
  pIsOver = FALSE
  me.showState()
end

on mouseDown me
  pIsHeld = pEnabled
  me.showState()
end

on mouseUpOutside me
  pIsHeld = FALSE
  me.showState()
end

on mouseUp me
  if not pIsHeld then exit
  pIsHeld = FALSE
  me.showState()
  if pPlaysSound and ilk(pSound, #member) then sound(6).playOver(pSound)
  if symbolP(pMessage) then sendAllSprites(pMessage)
end

on setEnabled me, isOn
  pEnabled = isOn
  pIsHeld = FALSE
  sprite(spriteNum).cursor = 0
  if pEnabled then sprite(spriteNum).cursor = 280  -- a pointing hand
  if me.hasCaption(spriteNum) then sprite(spriteNum).enabled = pEnabled
  me.showState()
end

on isDisabled me
  return not pEnabled
end

-- A button with a caption shows its own states.
on hasCaption me, channel
  shown = sprite(channel).member
  if shown.type <> #button then return FALSE
  return shown.buttonType = #pushButton
end

on showState me
  if not pEnabled then
    me.showPicture(pDisabledPicture, 40)
  else if pIsOver and pIsHeld then
    me.showPicture(pPressedPicture, 65)
  else if pIsOver then
    me.showPicture(pRolloverPicture, 85)
  else
    me.showPicture(pNormalPicture, 100)
  end if
end

-- A state with no picture of its own shows the normal one, dimmed to this percentage.
on showPicture me, choice, percent
  button = sprite(spriteNum)
  if not voidP(pOwnBlend) then button.blend = pOwnBlend
  pOwnBlend = VOID

  if ilk(choice, #member) and choice <> pNormalPicture then
    button.member = choice
  else
    button.member = pNormalPicture
    if percent = 100 or me.hasCaption(spriteNum) then exit  -- setting the blend would stop a fade in the Score
    pOwnBlend = button.blend
    button.blend = pOwnBlend * percent / 100
  end if
end


on getPropertyDescriptionList me
  hasClick = the number of member "click" > 0

  settings = [:]
  settings[#pNormalPicture] = [#comment: "Normal:", #format: #graphic, #default: sprite(the currentSpriteNum).member, \
    #help: "With none chosen, each sprite keeps the picture that it has."]
  settings[#pRolloverPicture] = me.pictureSetting("Rollover")
  settings[#pPressedPicture] = me.pictureSetting("Pressed")
  settings[#pDisabledPicture] = me.pictureSetting("Disabled")
  settings[#pEnabled] = [#comment: "Enabled:", #format: #boolean, #default: TRUE, \
    #help: "A disabled button does nothing until it is sent setEnabled with TRUE."]
  settings[#pPlaysSound] = [#comment: "Play a sound:", #format: #boolean, #default: hasClick]
  settings[#pSound] = [#comment: "Sound:", #format: #sound, #default: "click", #showWhen: [#pPlaysSound: TRUE]]
  settings[#pMessage] = [#comment: "Message:", #format: #message, #default: VOID, \
    #help: "A click sends it to every sprite."]
  return settings
end

-- For a sprite that shows "Button", this offers "Button Pressed" and so on, if the cast has them.
on pictureSetting me, state
  choice = sprite(the currentSpriteNum).member
  if sprite(the currentSpriteNum).memberNum > 0 and not me.hasCaption(the currentSpriteNum) then
    wanted = choice.name && state
    if the number of member wanted > 0 then choice = wanted
  end if
  return [#comment: state & ":", #format: #graphic, #default: choice, \
    #help: "With none chosen, or the normal picture again, the button is dimmed instead."]
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Push"], #suits: ["Button"]]
end

on getBehaviorTooltip me
  return "Makes a button that lights up, goes down and clicks."
end

on getBehaviorDescription me
  return "A click can play a sound and send a message; letting go outside the button does nothing. A button with a " & \
    "caption shows its own states. Any other sprite shows one picture under the pointer, another while pressed, and " & \
    "a third when disabled: for a picture named Play, Play Rollover and Play Pressed are chosen if they are in the " & \
    "Cast. Add Jump to Marker Button to make it go somewhere."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Push Button changes how a sprite looks. Drop it on the sprite that should be the button."
end
