#pragma once

#include "model/lingo/vm/Vm.h"
#include "model/runtime/play/StoredProperties.h"
#include "model/runtime/state/Footprint.h"

#include <functional>

namespace footlight::runtime {

/// A playback's own copy of the movie, which scripts change. Those changes throw ScriptError when they cannot be made.
class LiveMovie {
public:
    /// `onMembersChanged` is called at once whenever a pointer to a member may have gone stale.
    LiveMovie(lingo::Vm& vm, std::function<void()> onMembersChanged);

    /// Turns to another movie.
    void open(movie::Movie movie, std::string name);
    /// Its address never changes.
    const movie::Movie& movie() const { return m_movie; }
    const std::string& name() const { return m_name; }

    /// The movie that the playback began with, untouched by scripts. Ids from outside are that movie's.
    const movie::Movie& home() const { return m_home; }
    const std::string& homeName() const { return m_homeName; }
    /// The one that is playing, as its designer has it now, in the language that it is played in.
    const movie::Movie& authored() const { return m_authored; }
    bool isHome() const { return m_name == m_homeName; }
    void setHome(movie::Movie movie, std::string name);

    /// Null for a movie of one language.
    const movie::Language* language() const;
    /// Any version of the movie, in the language that it would be played in now.
    movie::Movie asPlayed(const movie::Movie& written) const;
    /// Texts that scripts or the player have changed stay as they are. The choice holds for later movies that have it
    /// too.
    void setLanguage(std::string name);
    /// Whether the language, or its words, have changed since the previous call.
    bool takeLanguageChange() { return std::exchange(m_hasLanguageChanged, false); }

    const movie::Member* memberNamed(std::string_view name, int cast = 0);
    /// The name that was last not found, which a reference cannot hold, for the error that may follow.
    const std::string& missingName() const { return m_missingName; }
    /// Replaces the member, or adds it.
    void putMember(movie::Member member);
    void eraseMember(MemberId id);
    void setSettings(movie::Settings settings);
    /// Takes another version of the same movie.
    void replace(movie::Movie movie);

    /// Where a member's text is kept as a string, so that reading it line by line copies it once. VOID at first, and
    /// after the member has changed.
    lingo::Value& knownText(MemberId id) { return m_texts[id]; }

    /// The image through which scripts draw on a member. VOID until it is given one.
    lingo::Value image(MemberId id) const;
    void setImage(MemberId id, lingo::Value image) { m_images[id] = image; }
    void forgetImage(MemberId id) { m_images.erase(id); }
    /// Shows on their members what scripts have drawn on those images.
    void publishImages();

    /// Those of casts, members and channels, which end with the movie.
    StoredProperties& properties() { return m_properties; }

    void trace(lingo::Heap& heap) const;
    void addTo(lingo::StateHash& hash) const;
    void addTo(Footprint& footprint) const;

private:
    void adopt(Result<movie::Movie> changed);

    lingo::Vm* m_vm;
    std::function<void()> m_onMembersChanged;
    movie::Movie m_movie;
    std::string m_name;
    movie::Movie m_asOpened;
    movie::Movie m_home;
    std::string m_homeName;
    std::map<MemberId, lingo::Value> m_images;
    std::map<MemberId, lingo::Value> m_texts;
    StoredProperties m_properties;
    std::map<std::pair<int, std::string>, MemberId> m_membersByName;
    std::string m_missingName;
    movie::Movie m_authored;
    std::string m_chosenLanguage;
    bool m_hasLanguageChanged = false;
};

} // namespace footlight::runtime
