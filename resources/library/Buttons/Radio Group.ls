-- Makes this sprite one of a group, of which a click chooses one.
-- Answers: variableChanged, resetGame. Sends: variableChanged, isDisabled, the message that you choose.

property spriteNum
property pVariable, pValue, pChosenPicture, pStartsChosen, pMessage
property pOwnPicture

on beginSprite me
  pOwnPicture = sprite(spriteNum).member
  sprite(spriteNum).cursor = 280  -- a pointing hand
  if pStartsChosen and voidP(_global[pVariable]) then _global[pVariable] = me.ownValue()
end

on parametersChanged me
  sprite(spriteNum).member = pOwnPicture
  sprite(spriteNum).blend = 100
end

on endSprite me
  sprite(spriteNum).cursor = 0
end

on mouseUp me
  -- A press that began elsewhere and only ended here is not a click on this button.
  if the clickOn <> spriteNum or sendSprite(spriteNum, #isDisabled) then exit
  _global[pVariable] = me.ownValue()
  sendAllSprites(#variableChanged, pVariable)
  if symbolP(pMessage) then sendAllSprites(pMessage)
end

on resetGame me
  if pStartsChosen then
    _global[pVariable] = me.ownValue()
  else if me.isChosen() then
    _global[pVariable] = VOID
  end if
end

-- The buttons never name each other. Each looks at the variable that they share.
on prepareFrame me
  me.showChoice()
end

on variableChanged me
  me.showChoice()
end

on ownValue me
  if pValue <> EMPTY then return pValue
  if sprite(spriteNum).name <> EMPTY then return sprite(spriteNum).name
  return spriteNum
end

on isChosen me
  return string(_global[pVariable]) = string(me.ownValue())
end

on showChoice me
  button = sprite(spriteNum)
  hasTick = (button.member.type = #button)
  if hasTick then hasTick = (button.member.buttonType <> #pushButton)
  if hasTick then
    button.member.hilite = me.isChosen()
  else if ilk(pChosenPicture, #member) then
    button.member = pOwnPicture
    if me.isChosen() then button.member = pChosenPicture
  else
    button.blend = 50
    if me.isChosen() then button.blend = 100
  end if
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pVariable] = [#comment: "Group variable:", #format: #string, #default: "gChoice", \
    #help: "Sprites that name the same global are one group. It holds the chosen one's value."]
  settings[#pValue] = [#comment: "Value:", #format: #string, #default: EMPTY, \
    #help: "Left empty, it is the sprite's name, or else its channel."]
  settings[#pChosenPicture] = [#comment: "Picture when chosen:", #format: #graphic, #default: #none, \
    #help: "With none chosen, the others in the group are dimmed."]
  settings[#pStartsChosen] = [#comment: "Starts chosen:", #format: #boolean, #default: FALSE]
  settings[#pMessage] = [#comment: "When chosen, send:", #format: #message, #default: VOID]
  return settings
end

on getDropHints me
  return [#hold: TRUE]
end

on getBehaviorTooltip me
  return "Lets one of several sprites be chosen at a time."
end

on getBehaviorDescription me
  return "Drop this on several pictures or radio buttons. A click chooses one and lets go of the others. The " & \
    "choice is kept in a variable, which lasts from scene to scene and which Show Variable can display. Give " & \
    "each group a variable of its own."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Radio Group waits for a click. Drop it on the sprite that should be clicked."
end
