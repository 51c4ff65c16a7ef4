use std::{
    pin::Pin,
    task::{Context, Poll, ready},
};

use futures_util::future::BoxFuture;

/// A future that goes on as a task of its own if it is dropped unfinished.
///
/// Spawning it from the start would do the same, and cost every move two more wake-ups.
pub struct SeenThrough<T: Send + 'static>(Option<BoxFuture<'static, T>>);

impl<T: Send + 'static> SeenThrough<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> SeenThrough<T> {
        SeenThrough(Some(Box::pin(work)))
    }
}

impl<T: Send + 'static> Future for SeenThrough<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<T> {
        let Some(work) = &mut self.0 else { return Poll::Pending };
        let output = ready!(work.as_mut().poll(context));
        self.0 = None;
        Poll::Ready(output)
    }
}

impl<T: Send + 'static> Drop for SeenThrough<T> {
    fn drop(&mut self) {
        if let Some(work) = self.0.take()
            && let Ok(runtime) = tokio::runtime::Handle::try_current()
        {
            runtime.spawn(work);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn dropped_work_is_finished() {
        let ((go, waiting), (done, heard)) = (oneshot::channel(), oneshot::channel());
        assert!(SeenThrough::new(async { done.send(waiting.await) }).now_or_never().is_none());
        go.send(7).unwrap();
        assert_eq!(heard.await, Ok(Ok(7)));
    }
}
