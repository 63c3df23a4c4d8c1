#pragma once

#include "model/movie/Movie.h"
#include "views/paint/Artwork.h"

#include <QObject>
#include <QTimer>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// The picture that Paint has open, kept in step with the document. It follows the document's selection.
class PaintSession : public QObject {
    Q_OBJECT

public:
    PaintSession(Document& document, media::MediaCache& media, QObject* parent);

    const movie::Movie& movie() const;
    media::MediaCache& media() const { return m_media; }
    /// Null when no picture is open.
    const movie::Member* member() const;
    MemberId memberId() const { return m_member; }
    void open(MemberId member);
    /// Pictures are decoded only while it is awake.
    void setAwake(bool isAwake);
    bool canPaint() const { return !m_art.image.isNull(); }
    /// Why the open picture cannot be painted, or what painting would change about it besides its pixels.
    QString notice() const;

    /// During a gesture, the picture with its changes so far.
    const Artwork& art() const { return m_art; }
    void select(PaintSelection selection);
    /// One undo step, unless only the selection differs.
    void apply(const QString& title, const Result<Artwork>& edited);

    /// A gesture is `begin`, any number of changes to `draft` each followed by `showDraft`, then `commit` or `cancel`.
    void begin();
    bool isInGesture() const { return m_before.has_value(); }
    Artwork& draft() { return m_art; }
    void showDraft();
    void commit(const QString& title);
    void cancel();
    /// Undoes the last gesture, if it made the latest undo step: the first click of a double click, say.
    void takeBackGesture();

signals:
    /// Another picture was opened, or something about this one or its neighbors has settled.
    void changed();
    void draftChanged();

private:
    void followChange(const movie::Diff& diff);
    void followSelection();
    void load();
    void previewDraft();

    Document& m_document;
    media::MediaCache& m_media;
    MemberId m_member;
    bool m_isAwake = false;
    std::optional<movie::Bitmap> m_source; ///< What `m_art` is the picture of.
    Artwork m_art;
    std::optional<Artwork> m_before; ///< How it stood when the open gesture began.
    int m_lastStep = 0; ///< Where the history stood after the last gesture, or zero if that changed nothing.
    QString m_problem;
    QTimer m_previewDelay;
};

} // namespace footlight::views
