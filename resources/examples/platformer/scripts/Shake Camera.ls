-- Shakes the view when this sprite gets a message.
-- Answers: shakeCamera, messageHeard.

property spriteNum
property pMessage, pPixels, pFrames
property pLeft  -- frames of shaking

on messageHeard me, message
  if message = pMessage then me.shakeCamera()
end

on shakeCamera me
  pLeft = pFrames + 1
end

on exitFrame me
  if pLeft > 0 then me.setLeft(pLeft - 1)
end

on endSprite me
  if pLeft > 0 then me.setLeft(0)
end

on setLeft me, frames
  pLeft = frames
  if the cameraSprite = 0 then exit
  sprite(the cameraSprite).jolt = point(sin(frames * 2.4), cos(frames * 1.9)) * (float(pPixels) * frames / pFrames)
end

on getProblem me
  if the cameraSprite = 0 then return [#text: "This scene has no camera to shake. Choose Insert > Camera."]
end

on getPropertyDescriptionList me
  settings = [:]
  settings[#pMessage] = [#comment: "When it gets:", #format: #message, #default: #wasHurt, \
    #help: "Health sends wasHurt to its sprite. The message shakeCamera always works."]
  settings[#pPixels] = [#comment: "Pixels:", #format: #integer, #default: 8, #range: [#min: 1, #max: 40]]
  settings[#pFrames] = [#comment: "Frames:", #format: #integer, #default: 10, #range: [#min: 2, #max: 90]]
  return settings
end

on getDropHints me
  return [#others: [[#shows: #camera, #name: "Camera"]], #suits: ["Health"]]
end

on getBehaviorTooltip me
  return "Shakes the view at a hit or a blast."
end

on getBehaviorDescription me
  return "Shakes the scene's camera for a moment, less and less. On a sprite with Health it does so at each hit. " & \
    "What stays on the screen does not shake."
end

on isOKToAttach me, spriteType, channel
  return spriteType = #graphic
end

on getRefusalReason me, spriteType, channel
  return "Shake Camera waits for a message to its sprite. Drop it on the hero, or on the camera."
end
