-- Turns a click anywhere on the Stage into a message that other behaviors answer.
-- Sends: the message that you choose.

property spriteNum
property pMessage, pOwnMessage, pToAllSprites, pIgnoreButtons

-- Unlike mouseDown, stageMouseDown comes wherever the click falls.
on stageMouseDown me
  -- The clickOn is 0 unless the click is on a sprite with a mouse handler of its own.
  if pIgnoreButtons and the clickOn <> 0 then exit

  message = pMessage
  if symbolP(pOwnMessage) then message = pOwnMessage

  if pToAllSprites then
    sendAllSprites(message)
  else
    sendSprite(spriteNum, message)
  end if
end


on getPropertyDescriptionList me
  messages = [#tongueLash, #respawn, #resetScore]

  settings = [:]
  settings[#pMessage] = [#comment: "Message:", #format: #symbol, #default: #tongueLash, #range: messages, \
    #help: "Tongue lash is for Tongue Lash, Respawn for Catchable and Random Movement, Reset score for Reset Score.", \
    #overriddenBy: #pOwnMessage]
  settings[#pOwnMessage] = [#comment: "Or another message:", #format: #message, #default: VOID, \
    #help: "The name of any handler, such as lookAt. When there is one here, it is sent instead."]
  settings[#pToAllSprites] = [#comment: "Send to every sprite:", #format: #boolean, #default: TRUE, \
    #help: "When this is off, only this sprite's behaviors get the message."]
  settings[#pIgnoreButtons] = [#comment: "Ignore clicks on buttons:", #format: #boolean, #default: TRUE, \
    #help: "A button is any sprite that answers the mouse itself."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #suits: ["Tongue Lash"]]
end

on getBehaviorTooltip me
  return "Sends a message, such as tongueLash, when the Stage is clicked."
end

on getBehaviorDescription me
  return "Sends the chosen message whenever the mouse is pressed anywhere on the Stage. Drop it on a sprite that " & \
    "has Tongue Lash, and the tongue shoots at every click."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Only sprites hear every click on the Stage. Drop this on a sprite, such as the tongue."
end
