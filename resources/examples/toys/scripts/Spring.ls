-- Puts a spring between the bodies under this sprite's two ends.

property spriteNum
property pStiffness, pDamping

on beginSprite me
  sprite(spriteNum).makeJoint(#spring, [#stiffness: pStiffness, #damping: pDamping / 100.0])
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).makeJoint(VOID)
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pStiffness] = [#comment: "Stiffness:", #format: #float, #default: 1.5, \
    #range: [#min: 0.2, #max: 8, #increment: 0.1], #help: "Swings a second."]
  settings[#pDamping] = [#comment: "Damping:", #format: #integer, #default: 10, #range: [#min: 0, #max: 100], \
    #help: "In percent. More brings it to rest sooner."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Coil"], #suits: ["Coil"]]
end

on getBehaviorTooltip me
  return "Joins bodies with a spring that you draw."
end

on getBehaviorDescription me
  return "Lay this sprite, a line or a picture such as the Coil, from a Physics Body to another or to an empty " & \
    "place. It stretches as they move, and pulls back to the length that you drew."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame joins nothing. Drop Spring on a line or a picture that ends on a body."
end
