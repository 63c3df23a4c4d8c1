-- Switches between off and on at each click.
-- Answers: setToggle, resetGame. Sends: variableChanged, isDisabled, the messages that you choose.

property spriteNum
property pOnPicture, pStartsOn, pOnMessage, pOffMessage, pVariable
property pIsOn, pOwnPicture

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
  sprite(spriteNum).cursor = 280  -- a pointing hand

  -- The variable outlasts the sprite, so the switch is as it was left when its scene comes round again.
  state = VOID
  if pVariable <> EMPTY then state = _global[pVariable]
  if voidP(state) then state = pStartsOn
  me.keepState(state)
end

on parametersChanged me
  sprite(spriteNum).member = pOwnPicture
  sprite(spriteNum).blend = 100
  me.keepState(pIsOn)
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  me.setToggle(not pIsOn)
end

on resetGame me
  if pIsOn <> pStartsOn then me.setToggle(pStartsOn)
end

on setToggle me, isOn
  me.keepState(isOn)
  if pVariable <> EMPTY then sendAllSprites(#variableChanged, pVariable)
  message = pOffMessage
  if pIsOn then message = pOnMessage
  if symbolP(message) then sendAllSprites(message)
end

on keepState me, isOn
  pIsOn = (isOn <> 0)
  if pVariable <> EMPTY then _global[pVariable] = pIsOn

  button = sprite(spriteNum)
  hasTick = (button.member.type = #button)
  if hasTick then hasTick = (button.member.buttonType <> #pushButton)
  if hasTick then
    button.member.hilite = pIsOn
  else if ilk(pOnPicture, #member) then
    button.member = pOwnPicture
    if pIsOn then button.member = pOnPicture
  else
    button.blend = 50
    if pIsOn then button.blend = 100
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pOnPicture] = [#comment: "Picture when on:", #format: #graphic, #default: #none, \
    #help: "With none chosen, the sprite is dimmed while it is off."]
  settings[#pStartsOn] = [#comment: "Starts on:", #format: #boolean, #default: FALSE]
  settings[#pOnMessage] = [#comment: "When turned on, send:", #format: #message, #default: VOID]
  settings[#pOffMessage] = [#comment: "When turned off, send:", #format: #message, #default: VOID]
  settings[#pVariable] = [#comment: "Keep in variable:", #format: #string, #default: EMPTY, \
    #help: "The name of a global, such as gHints. It holds 1 for on and 0 for off, from scene to scene."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: #button, #text: "Switch"], #suits: ["Button"]]
end

on getBehaviorTooltip me
  return "Makes a switch that a click turns on and off."
end

on getBehaviorDescription me
  return "Each click turns this sprite on or off. It shows its own picture when off and a second one when on, " & \
    "and can send a message to every sprite or keep its state in a variable. It also works on a check box. Use " & \
    "it in place of Push Button, which would change the picture too."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Toggle Button waits for a click. Drop it on the sprite that should be clicked."
end
