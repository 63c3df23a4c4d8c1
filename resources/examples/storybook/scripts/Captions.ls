-- Shows in this text the captions of the videos and sounds that are playing.
-- Answers: showCaptions, hideCaptions, toggleCaptions.

global gCaptionsShown  -- VOID until the first Captions begins

property spriteNum
property pHasBand, pStartsShown
property pBottom  -- longer captions grow upward from here
property pWords

on beginSprite me
  if voidP(gCaptionsShown) then gCaptionsShown = pStartsShown
  me.showWhileEditing()
  pBottom = sprite(spriteNum).bottom
end

on showWhileEditing me
  if not pHasBand then exit
  box = sprite(spriteNum).member
  box.color = rgb(255, 255, 255)
  box.bgColor = rgb(16, 16, 20)
  box.alignment = #center
  box.margin = box.fontSize / 3
  sprite(spriteNum).blend = 88
end

-- Being hidden belongs to the channel, so it would pass to the next sprite there.
on endSprite me
  sprite(spriteNum).visible = TRUE
end

on prepareFrame me
  due = the caption
  sprite(spriteNum).visible = gCaptionsShown and due <> EMPTY
  -- Unlike =, getPos tells capitals from small letters.
  if due = EMPTY or [due].getPos(pWords) > 0 then exit
  pWords = due
  sprite(spriteNum).member.text = due
  sprite(spriteNum).locV = sprite(spriteNum).locV + pBottom - sprite(spriteNum).bottom
end

-- That happens between frames too, and while the tempo channel holds the playhead.
on captionChanged me
  me.prepareFrame()
end

on showCaptions me
  gCaptionsShown = TRUE
end

on hideCaptions me
  gCaptionsShown = FALSE
end

on toggleCaptions me
  -- Every Captions in the scene is told, and they share one switch.
  if spritesWith(#toggleCaptions).getAt(1) = spriteNum then gCaptionsShown = not gCaptionsShown
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pHasBand] = [#comment: "White on a dark band:", #format: #boolean, #default: TRUE, \
    #help: "That can be read over any picture. Turn it off to keep the text's own look."]
  settings[#pStartsShown] = [#comment: "On at first:", #format: #boolean, #default: TRUE, \
    #help: "The messages showCaptions, hideCaptions and toggleCaptions switch them for the whole movie."]
  return settings
end

on getDropHints me
  stageSize = (the stage).rect
  width = stageSize.width * 4 / 5
  return [#sprite: [#shows: #text, #name: "Captions", #text: "Captions appear here", #size: point(width, 0), \
    #loc: point(stageSize.width / 10, stageSize.height * 17 / 20)], #suits: ["Captions"]]
end

on getBehaviorTooltip me
  return "Shows the captions of videos and sounds."
end

on getBehaviorDescription me
  return "Fills this text with the caption that is due in whichever video or sound is playing, and hides it when " & \
    "there is none. A long caption grows upward. Captions come from an SRT or WebVTT file that is dropped on the " & \
    "video or sound. A Push Button that sends toggleCaptions turns them off and on."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Captions needs a text. Drop it on one, or on the empty Stage."
end
