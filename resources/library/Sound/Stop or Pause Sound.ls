-- Stops, fades, pauses or resumes sound when something happens to this sprite or frame.
-- Answers: controlSound. Sends: isDisabled.

property spriteNum
property pAction, pWhen, pChannel
property pIsHeld

on beginSprite me
  me.notice(#start)
end

on endSprite me
  me.notice(#end)
end

-- A mouseDown handler would make this sprite take clicks from those behind it, whatever event is chosen.
on stageMouseDown me
  isOnThis = (the clickOn = spriteNum) or (the clickOn = 0 and me.isUnderPointer())
  pIsHeld = isOnThis and not sendSprite(spriteNum, #isDisabled)
end

on stageMouseUp me
  if pIsHeld and me.isUnderPointer() then me.notice(#click)
  pIsHeld = FALSE
end

on isUnderPointer me
  return sprite(spriteNum).visible and rollOver(spriteNum)
end

on controlSound me
  me.notice(#message)
end

on notice me, event
  if event <> pWhen then exit
  channels = [pChannel]
  if pChannel = 0 then channels = [1, 2, 3, 4, 5, 6, 7, 8]

  action = pAction
  if action = #pauseOrResume then
    action = #pause
    repeat with number in channels
      if sound(number).status = 4 then action = #resume  -- 4 is paused
    end repeat
  end if

  repeat with number in channels
    case action of
      #stop: sound(number).stop()
      #fadeOut: sound(number).fadeOut(1000)
      #pause: sound(number).pause()
      #resume: if sound(number).status = 4 then sound(number).play()
    end case
  end repeat
end


on getPropertyDescriptionList me
  events = [#click, #start, #end, #message]
  if the currentSpriteNum = 0 then events = [#start, #end, #message]  -- a frame has no shape to click

  settings = [:]
  settings[#pAction] = [#comment: "Action:", #format: #symbol, #default: #stop, \
    #range: [#stop, #fadeOut, #pause, #resume, #pauseOrResume], #help: "Fade out takes one second."]
  settings[#pWhen] = [#comment: "When:", #format: #symbol, #default: events[1], #range: events, \
    #help: "Start and End are those of the sprite or frame. The message is controlSound."]
  settings[#pChannel] = [#comment: "Sound channel:", #format: #integer, #default: 0, #range: [#min: 0, #max: 8], \
    #help: "0 is every channel. The Score's sound rows play in the channels of their numbers."]
  return settings
end

on getBehaviorTooltip me
  return "Stops, fades, pauses or resumes sound."
end

on getBehaviorDescription me
  return "Stops, fades out, pauses or resumes one sound channel or all of them. It acts when this sprite is " & \
    "clicked, when the sprite or frame starts or ends, or at the message controlSound. Pause or resume makes one " & \
    "button do both."
end

on isOKToAttach me, spriteType, channel
  return TRUE
end
