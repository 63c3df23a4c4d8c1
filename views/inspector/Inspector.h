#pragma once

#include "model/base/PropertySpec.h"
#include "model/movie/score/BehaviorEdits.h"
#include "views/common/DragData.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QLayout;

namespace footlight::media {
class MediaCache;
}

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::views {

class BehaviorList;
class Document;
class PropertySheet;
class Section;
class ToolPalette;

/// Edits the properties and behaviors of what is selected, or with nothing selected the movie's properties.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, media::MediaCache& media, QWidget* parent = nullptr);

    /// Adds the live properties of the selected sprite, for whenever this player has a movie.
    void followPlayer(player::PreviewPlayer& player);
    /// Adds the tile palette, for whenever a tile map is selected.
    void addTilePalette(ToolPalette& tools);
    /// Scrolls to one of the selected span's behaviors, counted from zero.
    void showBehavior(int index);
    /// Pops up the list of behaviors for the selected spans, or with none for the frame.
    void pickBehavior(QPoint place);

signals:
    /// `line` is zero when no particular line is meant.
    void scriptRequested(footlight::MemberId member, int line);
    /// For dialogs::BehaviorFlow::editParameters.
    void parametersRequested(const std::vector<footlight::movie::AttachmentRef>& attachments);
    /// Attach this behavior to the selected spans.
    void useRequested(const footlight::views::DragData& data);

protected:
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// A section that holds one form.
    struct Part {
        PropertySheet* sheet = nullptr;
        Section* section = nullptr;
    };

    QLayout* makeHeading();
    QWidget* makeScopeBar();
    Section* makeBehaviorSection();
    Part makePart(const QString& name);
    void refresh();
    QString titleOfMembers(const std::vector<MemberId>& members) const;
    void showUse();
    void showScope();
    void showHeading();
    /// What the selected spans are: "Sprite", "Sound" and so on.
    QString spanKind() const;
    void showHeading(const QIcon& picture, const QString& title, const QString& subtitle);
    /// The selected members, or else those that the selected sprites show.
    std::vector<MemberId> shownMembers() const;

    Document& m_document;
    media::MediaCache& m_media;
    QLabel* m_picture = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_subtitle = nullptr;
    QBoxLayout* m_sections = nullptr;
    BehaviorList* m_behaviors = nullptr;
    Section* m_behaviorSection = nullptr;
    QWidget* m_scopeBar = nullptr;
    QButtonGroup* m_scope = nullptr; ///< Button 1 is for this frame only.
    std::shared_ptr<const movie::Member> m_offering;
    std::vector<PropertySpec> m_offered;
    Part m_use;
    Part m_span;
    Part m_effects;
    Part m_tweening;
    Part m_member;
    Part m_movie;
};

} // namespace footlight::views
