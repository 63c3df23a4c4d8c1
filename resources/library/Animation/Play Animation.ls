-- Plays one of a clip's animations when something happens.
-- Answers: messageHeard. Sends: the message that you choose.

property spriteNum
property pAnimation, pWhen, pKey, pHeard, pReturns, pDoneMessage
property pEarlier  -- the animation that it broke in on
property pLastLoc

on beginSprite me
  pLastLoc = sprite(spriteNum).loc
  if pWhen = #atOnce then me.begin()
end

-- Unlike mouseDown, this takes no click away from a button behind the sprite.
on stageMouseDown me
  if pWhen = #onClick and sprite(spriteNum).visible and inside(the clickLoc, sprite(spriteNum).rect) then me.begin()
end

on stageKeyDown me
  if pWhen = #onKey and the keyName = pKey and not the keyIsRepeat then me.begin()
end

on messageHeard me, message
  if pWhen = #onMessage and message = pHeard then me.begin()
end

on prepareFrame me
  if pWhen <> #whileMoving then exit
  if sprite(spriteNum).loc <> pLastLoc then
    if voidP(pEarlier) then me.begin()
  else
    me.goBack()
  end if
  pLastLoc = sprite(spriteNum).loc
end

on begin me
  if pAnimation = EMPTY then exit
  if sprite(spriteNum).animation <> pAnimation then pEarlier = sprite(spriteNum).animation
  sprite(spriteNum).playAnimation(pAnimation)
end

on goBack me
  if length(pEarlier) > 0 and sprite(spriteNum).animation = pAnimation then sprite(spriteNum).playAnimation(pEarlier)
  pEarlier = VOID
end

on animationEnded me, name
  if name <> pAnimation then exit
  if pReturns and pWhen <> #whileMoving then me.goBack()
  if symbolP(pDoneMessage) then sendAllSprites(pDoneMessage)
end

on getPropertyDescriptionList me
  names = sprite(the currentSpriteNum).animationList
  likely = EMPTY
  if names.count > 0 then likely = names[min(2, names.count)]

  settings = [:]
  settings[#pAnimation] = [#comment: "Animation:", #format: #animation, #default: likely, #required: TRUE]
  settings[#pWhen] = [#comment: "Play it:", #format: #symbol, #default: #onClick, \
    #range: [#atOnce, #onClick, #onKey, #onMessage, #whileMoving]]
  settings[#pKey] = [#comment: "Key:", #format: #key, #default: "space", #showWhen: [#pWhen: #onKey]]
  settings[#pHeard] = [#comment: "Message:", #format: #message, #default: VOID, #showWhen: [#pWhen: #onMessage], \
    #required: TRUE]
  settings[#pReturns] = [#comment: "Then go back:", #format: #boolean, #default: TRUE, \
    #help: "When it ends, the animation from before plays again.", \
    #showWhen: [#pWhen: [#atOnce, #onClick, #onKey, #onMessage]]]
  settings[#pDoneMessage] = [#comment: "When it ends, send:", #format: #message, #default: VOID]
  return settings
end

on getDropHints me
  return [#suits: [#filmLoop]]
end

on getBehaviorTooltip me
  return "Plays one of a clip's animations."
end

on getBehaviorDescription me
  return "Plays an animation of this sprite's clip: at once, at a click, a key or a message, or for as long as the " & \
    "sprite moves. Each marker in a clip names an animation. Drop it again for each further one."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return sprite(channel).member.type = #filmLoop
end

on getRefusalReason me, spriteType, channel
  return "Play Animation needs a clip. Select some sprites, choose Make Clip, and drop it on that."
end
