#pragma once

#include "model/builder/Phrases.h"

#include <QMenu>

namespace footlight::views {

/// Offers the events, the conditions or the actions, by group. Each item is named after its phrase's id.
class PhraseMenu : public QMenu {
    Q_OBJECT

public:
    /// For a frame's behavior, the phrases that need a sprite are disabled.
    PhraseMenu(builder::Role role, bool isForFrame, QWidget* parent);

signals:
    void chosen(const footlight::builder::Phrase& phrase);

private:
    void fill(builder::Role role, bool isForFrame);
};

/// A text of the phrase table.
QString phraseText(std::string_view text);

} // namespace footlight::views
