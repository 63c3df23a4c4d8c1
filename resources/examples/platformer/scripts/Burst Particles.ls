-- Has an emitter burst where this sprite is.
-- Answers: messageHeard.

property spriteNum
property pEmitter, pWhen, pMessage
property pSpot  -- where it was last seen, or VOID

on beginSprite me
  if pEmitter > 0 then sprite(pEmitter).emitting = FALSE
end

on prepareFrame me
  if not sprite(spriteNum).visible then return me.endSprite()
  box = sprite(spriteNum).rect
  pSpot = point(box.left + box.right, box.top + box.bottom) / 2
end

on endSprite me
  if pWhen = #itVanishes then me.giveOff()
  pSpot = VOID
end

on stageMouseDown me
  if pWhen = #itIsClicked and rollOver(spriteNum) then me.giveOff()
end

on messageHeard me, message
  if pWhen = #itGetsAMessage and message = pMessage then me.giveOff()
end

on giveOff me
  if pEmitter > 0 and not voidP(pSpot) then sprite(pEmitter).burst(pSpot)
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pEmitter] = [#comment: "Particles:", #format: #sprite, #default: "Sparks", \
    #help: "A sprite made with Insert > Particles. It then no longer flows by itself.", #required: TRUE]
  settings[#pWhen] = [#comment: "When:", #format: #symbol, #default: #itVanishes, \
    #range: [#itVanishes, #itIsClicked, #itGetsAMessage]]
  settings[#pMessage] = [#comment: "Message:", #format: #message, #default: VOID, \
    #showWhen: [#pWhen: #itGetsAMessage], #required: TRUE]
  return settings
end

on getDropHints me
  return [#others: [[#shows: #particles, #name: "Sparks"]], #suits: ["Coin", "Catchable", "Hurts"]]
end

on getBehaviorTooltip me
  return "Gives off sparks or confetti when a sprite vanishes."
end

on getBehaviorDescription me
  return "Particles burst from this sprite when it is collected or defeated, at a click, or at a message. Any " & \
    "number of sprites can share one emitter, wherever that stands. It brings sparks if the scene has none."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame has no place. Drop Burst Particles on a sprite, such as a coin."
end
