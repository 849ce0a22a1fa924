// The features that we use although one of our oldest browsers lacks them, each with its reason.
// An entry also allows the feature's members. A script must test for such a feature before use.
// An optional call, such as `AbortSignal.timeout?.(1)`, is its own test and needs no entry.

export const ALLOWED = {
  "api.Navigator.share": "Without it, the link is copied instead.",
  "api.Notification": "Notifications are offered only where push works.",
  "api.PushManager": "Notifications are offered only where push works.",
  "api.PushSubscription": "Notifications are offered only where push works.",
  "api.PushSubscriptionOptions": "Notifications are offered only where push works.",
  "api.ServiceWorkerRegistration.pushManager": "Notifications are offered only where push works.",
  "css.properties.align-content.start": "We use it in grids; iOS lacked it only in flex boxes.",
  "css.properties.cursor": "A phone has no pointer to change.",
  "css.properties.overscroll-behavior": "Without it, the page behind may scroll too.",
  "css.properties.resize": "iOS shows no handle that would need hiding.",
  "css.properties.text-size-adjust": "Only phones enlarge text, and they have it.",
  "html.elements.link.fetchpriority": "A browser ignores a hint that it has no use for.",
  "html.elements.link.rel": "A browser ignores a link that it has no use for.",
  "html.elements.meta.name": "A browser ignores a hint that it has no use for.",
  "html.global_attributes.autofocus": "Without it, the list of faults is shown but not focused.",
};
