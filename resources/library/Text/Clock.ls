-- Writes the time of day, the date or both into this sprite's text.

property spriteNum
property pTime, pShowsSeconds, pDate

on prepareFrame me
  shown = me.dateText()
  if shown <> EMPTY and pTime <> #none then shown = shown & SPACE
  shown = shown & me.timeText()
  if sprite(spriteNum).member.text <> shown then sprite(spriteNum).member.text = shown
end

on timeText me
  case pTime of
    #twelveHour:
      if pShowsSeconds then return the long time
      return the short time
    #twentyFourHour:
      seconds = (the systemDate).seconds
      shown = me.twoDigits(seconds / 3600) & ":" & me.twoDigits(seconds / 60 mod 60)
      if pShowsSeconds then shown = shown & ":" & me.twoDigits(seconds mod 60)
      return shown
  end case
  return EMPTY
end

on dateText me
  today = the systemDate
  case pDate of
    #long: return the long date
    #abbreviated: return the abbr date
    #monthDayYear: return today.month & "/" & today.day & "/" & today.year
    #dayMonthYear: return today.day & "/" & today.month & "/" & today.year
    #yearMonthDay: return today.year & "-" & me.twoDigits(today.month) & "-" & me.twoDigits(today.day)
  end case
  return EMPTY
end

on twoDigits me, number
  if number < 10 then return "0" & number
  return string(number)
end


on getPropertyDescriptionList me
  settings = [:]
  settings[#pTime] = [#comment: "Time:", #format: #symbol, #default: #twelveHour, \
    #range: [#twelveHour, #twentyFourHour, #none]]
  settings[#pShowsSeconds] = [#comment: "Show seconds:", #format: #boolean, #default: TRUE]
  settings[#pDate] = [#comment: "Date:", #format: #symbol, #default: #none, \
    #range: [#none, #long, #abbreviated, #monthDayYear, #dayMonthYear, #yearMonthDay], \
    #help: "Long is Sunday, June 13, 1999, and Abbreviated is Sun, Jun 13, 1999."]
  return settings
end

on getDropHints me
  return [#sprite: [#shows: #text, #name: "Clock", #text: "12:00:00 PM"]]
end

on getBehaviorTooltip me
  return "Shows the time or the date in a text."
end

on getBehaviorDescription me
  return "Keeps this text showing the computer's time of day, on a 12-hour or 24-hour clock, with or without " & \
    "the date. With no time, it shows the date alone."
end

on isOKToAttach me, spriteType, channel
  if spriteType <> #graphic then return FALSE
  return [#text, #field, #button].getPos(sprite(channel).member.type) > 0
end

on getRefusalReason me, spriteType, channel
  return "Clock needs a text. Make one with the Text tool and drop this on it."
end
