#include "views/form/PropertyEditor.h"

#include "model/runtime/play/Parameters.h"
#include "views/common/PanelParts.h"
#include "views/document/Document.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QHBoxLayout>
#include <QKeyEvent>

namespace footlight::views {

QString labelOf(const PropertySpec& spec)
{
    QString label = QString::fromStdString(spec.label).simplified();
    if (label.endsWith(u':'))
        label.chop(1);
    return label.isEmpty() ? QString::fromStdString(spec.key) : label.trimmed();
}

PropertyEditor::PropertyEditor(PropertySpec spec, FormContext context, QWidget* parent)
    : QWidget(parent)
    , m_spec(std::move(spec))
    , m_context(context)
    , m_row(new QHBoxLayout(this))
{
    setObjectName(QString::fromStdString(m_spec.key));
    m_row->setContentsMargins({});
    m_row->setSpacing(4);
}

PropertyEditor::~PropertyEditor()
{
    stopHearingChildren(*this);
}

void PropertyEditor::setValues(Values values)
{
    if (m_isTyping && values == m_values)
        return;
    m_values = std::move(values);
    discardTyping();
}

void PropertyEditor::finishTyping()
{
    if (!m_isTyping)
        return;
    if (const Result<Values> typed = typedValues())
        enter(*typed);
    else
        emit problemChanged(QString::fromStdString(typed.error().message));
}

void PropertyEditor::discardTyping()
{
    m_isTyping = false;
    emit problemChanged({});
    display();
}

void PropertyEditor::enter(const Values& values)
{
    m_isTyping = false;
    emit problemChanged({});
    if (values != m_values)
        emit entered(values);
    display();
}

Values PropertyEditor::forEveryItem(const Literal& value) const
{
    return Values(m_values.size(), value);
}

void PropertyEditor::adopt(QWidget* control, const QString& part)
{
    const QString label = QString::fromStdString(m_spec.label);
    control->setObjectName(part.isEmpty() ? QStringLiteral("value") : part.toLower());
    control->setAccessibleName(part.isEmpty() ? label : label + u' ' + part);
    control->setAccessibleDescription(QString::fromStdString(m_spec.help));
    control->setFocusPolicy(Qt::StrongFocus);
    control->installEventFilter(this);
    if (!focusProxy())
        setFocusProxy(control);
}

void PropertyEditor::addControl(QWidget* control, int stretch, const QString& part)
{
    adopt(control, part);
    m_row->addWidget(control, stretch);
}

const Literal* PropertyEditor::commonValue() const
{
    const bool agree = std::ranges::adjacent_find(m_values, std::not_equal_to()) == m_values.end();
    return agree && !m_values.empty() ? &m_values.front() : nullptr;
}

QString PropertyEditor::standInText() const
{
    const Literal* value = commonValue();
    return value ? QString::fromStdString(runtime::literalText(movie(), *value)) : tr("Mixed");
}

const movie::Movie& PropertyEditor::movie() const
{
    return m_context.document.movie();
}

bool PropertyEditor::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::Wheel:
        if (static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    case QEvent::FocusOut:
        if (static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            finishTyping();
        return false;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return filterKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        filterMouse(watched, *static_cast<QMouseEvent*>(event));
        return false;
    default:
        return false;
    }
}

bool PropertyEditor::filterKey(QKeyEvent& event)
{
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!isPress && isUndoOrRedo(event))
        return true;
    if (event.key() != Qt::Key_Escape || !(m_isTyping || m_isDragging))
        return false;
    event.accept();
    if (isPress && m_isDragging)
        emit dragCancelled();
    else if (isPress)
        discardTyping();
    return true;
}

void PropertyEditor::filterMouse(const QObject* watched, const QMouseEvent& event)
{
    // These two go on changing for as long as the button is held.
    const bool drags = qobject_cast<const QAbstractSlider*>(watched) || qobject_cast<const QAbstractSpinBox*>(watched);
    const bool isHeld = event.buttons() != Qt::NoButton && event.type() != QEvent::MouseButtonRelease;
    if (!drags || event.button() == Qt::RightButton || std::exchange(m_isDragging, isHeld) == isHeld)
        return;
    if (isHeld)
        emit dragStarted();
    else
        emit dragFinished();
}

} // namespace footlight::views
