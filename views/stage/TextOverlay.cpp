#include "views/stage/TextOverlay.h"

#include "model/media/Conversions.h"
#include "model/media/TextLayout.h"
#include "views/Document.h"
#include "views/stage/StageScene.h"

#include <QKeyEvent>

namespace footlight::views {

TextOverlay::TextOverlay(const StageScene& scene, const runtime::DisplayItem& item, QWidget* viewport)
    : QTextEdit(viewport)
    , m_document(scene.document())
    , m_member(item.member->id)
{
    const movie::Text& text = *item.member->as<movie::Text>();
    setObjectName("stageText");
    setAccessibleName(tr("Text on the stage"));
    setAcceptRichText(false);
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QFont font(text.font.empty() ? media::bundledFontFamily() : QString::fromStdString(text.font));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setPixelSize(std::max(qRound(text.fontSize * scene.zoom()), 8));
    setFont(font);
    QPalette colors = palette();
    colors.setColor(QPalette::Text, media::toQt(text.color));
    colors.setColor(QPalette::Base, media::toQt(text.color).lightness() < 150 ? Qt::white : Qt::black);
    setPalette(colors);
    constexpr Qt::AlignmentFlag alignments[] = {Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    document()->setDefaultTextOption(QTextOption(alignments[static_cast<int>(text.alignment)]));
    document()->setDocumentMargin((text.margin + text.border) * scene.zoom());
    setPlainText(QString::fromStdString(text.text));
    selectAll();

    const QRect box = scene.toView().mapRect(media::toQt(item.bounds()));
    setGeometry(QRect(box.topLeft(), box.size().expandedTo({60, fontMetrics().height()})));
    connect(this, &QTextEdit::textChanged, this,
            [this, box] { resize(width(), std::max(box.height(), qCeil(document()->size().height()))); });
    connect(&m_document, &Document::typingMustFinish, this, &TextOverlay::commit);
    connect(&m_document, &Document::wasReset, this, &TextOverlay::dismiss);
    show();
    setFocus();
}

void TextOverlay::commit()
{
    const movie::Member* present = m_document.settledMovie().member(m_member);
    std::optional<movie::Member> member = present ? std::optional(*present) : std::nullopt;
    dismiss();
    if (member && member->as<movie::Text>() && document()->isUndoAvailable()) {
        member->as<movie::Text>()->text = toPlainText().toStdString();
        m_document.apply(tr("Edit Text"), m_document.settledMovie().withMember(*std::move(member)));
    }
}

void TextOverlay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        commit();
    else
        QTextEdit::keyPressEvent(event);
}

void TextOverlay::focusOutEvent(QFocusEvent* event)
{
    QTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        commit();
}

void TextOverlay::dismiss()
{
    if (!std::exchange(m_member, {}))
        return;
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    deleteLater();
}

} // namespace footlight::views
