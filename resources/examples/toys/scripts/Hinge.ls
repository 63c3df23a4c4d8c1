-- Pins this body at its pivot, or pins together the bodies under this sprite.

property spriteNum
property pMotor, pSwing

on beginSprite me
  sprite(spriteNum).makeJoint(#hinge, [#motor: pMotor, #swing: pSwing])
end

on parametersChanged me
  me.beginSprite()
end

on endSprite me
  sprite(spriteNum).makeJoint(VOID)
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pMotor] = [#comment: "Motor:", #format: #integer, #default: 0, #range: [#min: -720, #max: 720], \
    #help: "Degrees a second, clockwise. At 0 it swings freely."]
  settings[#pSwing] = [#comment: "Swings as far as:", #format: #integer, #default: 180, #range: [#min: 0, #max: 180], \
    #help: "Degrees either way. 180 is no limit, and 0 glues the two."]
  return settings
end

on getDropHints me
  return [#hold: TRUE, #sprite: [#shows: "Pin"], #suits: ["Pin", "Physics Body"]]
end

on getBehaviorTooltip me
  return "Pins a body so that it turns: a seesaw, a wheel, a windmill."
end

on getBehaviorDescription me
  return "On a Physics Body, it pins the body at its pivot. On a small sprite over a body, it pins the body there, " & \
    "and over two bodies it joins them. A motor can drive it."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "A frame joins nothing. Drop Hinge on a body, or on a small sprite that lies over one."
end
