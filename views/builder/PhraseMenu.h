#pragma once

#include "model/builder/Phrases.h"

#include <QMenu>

namespace footlight::views {

/// Offers phrases by group, after any items that were added to it. Each item is named after its phrase's id.
class PhraseMenu : public QMenu {
    Q_OBJECT

public:
    using Filter = std::function<bool(const builder::Phrase&)>;

    /// For a frame's behavior, the phrases that need a sprite are disabled.
    PhraseMenu(const Filter& isOffered, bool isForFrame, QWidget* parent);
    PhraseMenu(builder::Role role, bool isForFrame, QWidget* parent);

signals:
    void chosen(const footlight::builder::Phrase& phrase);

private:
    void fill(const Filter& isOffered, bool isForFrame);
};

/// A text of the phrase table.
QString phraseText(std::string_view text);

} // namespace footlight::views
